package dev.puttsmith.exchange.json;

import com.google.gson.JsonElement;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;

/** A shot and its result, as the commands print them and as the export holds them. */
public final class ShotJson {
  private ShotJson() {}

  /** This is also a line for {@code shot --batch}. */
  public static JsonElement of(Shot shot) {
    return new JsonObjectBuilder()
        .with("from", shot.from())
        .with("angle", shot.angle())
        .with("speed", shot.speed())
        .with("time", shot.time())
        .json();
  }

  public static JsonElement of(ShotResult result, LengthUnit unit) {
    return new JsonObjectBuilder()
        .with("outcome", result.outcome())
        .with("x", result.lie().x())
        .with("y", result.lie().y())
        .with("unit", unit.symbol())
        .with("penalty", result.penalty())
        .with("seconds", result.seconds())
        .with("timedOut", result.timedOut())
        .with("events", result.events(), ShotJson::event)
        .json();
  }

  private static JsonElement event(ShotEvent event) {
    return new JsonObjectBuilder()
        .with("t", event.t())
        .with("kind", event.kind())
        .with("x", event.at().x())
        .with("y", event.at().y())
        .json();
  }
}

package dev.puttsmith.exchange.json;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;

/** A shot and its result, as the commands print them and as the export holds them. */
public final class ShotJson {
  private ShotJson() {}

  /** This is also a line for {@code shot --batch}. */
  public static DataBuilder of(Shot shot) {
    return new DataBuilder()
        .with("from", shot.from())
        .with("angle", shot.angle())
        .with("speed", shot.speed())
        .with("time", shot.time());
  }

  public static DataBuilder of(ShotResult result, LengthUnit unit) {
    return new DataBuilder()
        .with("outcome", result.outcome())
        .with("x", result.lie().x())
        .with("y", result.lie().y())
        .with("unit", unit.symbol())
        .with("penalty", result.penalty())
        .with("seconds", result.seconds())
        .with("timedOut", result.timedOut())
        .with("events", result.events(), ShotJson::event);
  }

  private static DataBuilder event(ShotEvent event) {
    return new DataBuilder()
        .with("t", event.t())
        .with("kind", event.kind())
        .with("x", event.at().x())
        .with("y", event.at().y());
  }
}

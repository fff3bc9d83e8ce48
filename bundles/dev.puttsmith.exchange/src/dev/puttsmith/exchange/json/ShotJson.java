package dev.puttsmith.exchange.json;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.Optional;

/** A shot and its result, as the commands print them and as the export holds them. */
public final class ShotJson {
  private ShotJson() {}

  /** This is also a line for {@code shot --batch}. */
  public static DataBuilder of(Shot shot) {
    return new DataBuilder()
        .with("from", shot.from())
        .with("angle", shot.angle())
        .with("speed", shot.speed())
        .with("time", shot.time())
        .with("state", unlessEmpty(shot.state()), state -> state);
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
        .with("state", unlessEmpty(result.state()), state -> state)
        .with("events", result.events(), ShotJson::event);
  }

  /** A hole without state, and an event without a name, say nothing of it. */
  private static Optional<String> unlessEmpty(String text) {
    return Optional.of(text).filter(state -> !state.isEmpty());
  }

  private static DataBuilder event(ShotEvent event) {
    return new DataBuilder()
        .with("t", event.t())
        .with("kind", event.kind())
        .with("x", event.at().x())
        .with("y", event.at().y())
        .with("name", unlessEmpty(event.name()), name -> name);
  }
}

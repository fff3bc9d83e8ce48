package dev.puttsmith.game;

import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;

/** A shot that is played from wherever the ball lies. */
public record Stroke(double angle, double speed, double time) {
  public static Stroke of(Shot shot) {
    return new Stroke(shot.angle(), shot.speed(), shot.time());
  }

  public Shot from(Position start) {
    return new Shot(start.lie(), angle, speed, time, start.state());
  }
}

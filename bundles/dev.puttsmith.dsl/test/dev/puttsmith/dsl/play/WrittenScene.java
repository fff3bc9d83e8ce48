package dev.puttsmith.dsl.play;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.List;

/** A sound hole from its text, under toy physics, and shots on it. */
record WrittenScene(PhysicsScene scene) {
  static final double FRICTION = 2.2;
  static final double BALL = 0.15;
  static final double BOUNCE = 0.75;

  static WrittenScene of(String text) {
    ProblemAssert.noneIn(text);
    return new WrittenScene(GolfTexts.hole(text).hole().scene());
  }

  /** A green of 21 by 21 tiles whose tee is at (10, 15), with its cup out of the way. */
  static WrittenScene field(String declarations, String... clauses) {
    String row = ".".repeat(21) + " ";
    String rows =
        "H" + row.substring(1) + row.repeat(14) + "..........S.......... " + row.repeat(5);
    return of(declarations + "\n" + GolfTexts.holeWith(rows.strip(), clauses));
  }

  static double speedAfter(double speed, double distance) {
    return Math.sqrt(speed * speed - 2 * FRICTION * distance);
  }

  static double roll(double speed) {
    return speed * speed / (2 * FRICTION);
  }

  static List<ShotEvent.Kind> kinds(ShotResult result) {
    return result.events().stream().map(ShotEvent::kind).toList();
  }

  ShotResult putt(double angle, double speed) {
    return play(scene.layout().tee(), angle, speed, "");
  }

  ShotResult play(Point from, double angle, double speed, String state) {
    return scene.play(new Shot(from, angle, speed, 0, state));
  }
}

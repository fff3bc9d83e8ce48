package dev.puttsmith.exchange.json;

import dev.puttsmith.game.Round.Turn;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Chooses a few shots that between them show every feature of a hole, so that another engine can
 * test itself. They are short and gentle where they can be: a small error then stays small.
 */
final class ReferenceShots {
  private static final double[] TEE_POWERS = {0.1, 0.5, 1};
  private static final double[] POWERS = {0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 1};
  private static final double[] RUN_UPS = {1, 2, 0.6};
  private static final double[] TIMES = {0, 0.5, 1};

  /** Oblique ones first: a square hit would hide an error in the angle of a bounce. */
  private static final int[] ANGLES = {20, 110, 200, 290, 0, 90, 180, 270, 55, 145, 235, 325};

  private final PhysicsScene scene;
  private final double tile;
  private final List<Turn> chosen = new ArrayList<>();

  private ReferenceShots(PhysicsScene scene, double tile) {
    this.scene = scene;
    this.tile = tile;
  }

  /**
   * The shots for a scene.
   *
   * @param tile the side of a tile, by which run-ups are measured
   */
  static List<Turn> on(PhysicsScene scene, double tile) {
    ReferenceShots shots = new ReferenceShots(scene, tile);
    Point tee = scene.layout().tee();
    double atTheCup = Math.rint(tee.angleTo(scene.layout().cup()));
    for (double power : TEE_POWERS) {
      shots.chosen.add(shots.play(tee, atTheCup, power, 0));
    }
    ReferenceShotTarget.allOf(scene).forEach(shots::show);
    return shots.chosen;
  }

  private void show(ReferenceShotTarget target) {
    if (chosen.stream().anyMatch(turn -> target.shownBy(turn.result()))) {
      return;
    }
    for (double power : POWERS) {
      for (Point aim : target.aims()) {
        Optional<Turn> found = search(target, aim, power);
        if (found.isPresent()) {
          chosen.add(found.get());
          return;
        }
      }
    }
  }

  private Optional<Turn> search(ReferenceShotTarget target, Point aim, double power) {
    for (double runUp : RUN_UPS) {
      for (int angle : ANGLES) {
        Point from =
            new Point(
                tidy(aim.x() - runUp * tile * Trig.sinDegrees(angle)),
                tidy(aim.y() + runUp * tile * Trig.cosDegrees(angle)));
        if (!scene.lieNear(from).equals(Optional.of(from))) {
          continue;
        }
        for (double time : TIMES) {
          Turn turn = play(from, angle, power, time);
          if (target.shownBy(turn.result())) {
            return Optional.of(turn);
          }
        }
      }
    }
    return Optional.empty();
  }

  private Turn play(Point from, double angle, double power, double time) {
    double speed = scene.profile().speedAt(power);
    Shot shot =
        new Shot(from, angle, scene.profile().allows(tidy(speed)) ? tidy(speed) : speed, time);
    return new Turn(shot, scene.play(shot));
  }

  /** Three decimals, for whoever types a shot into a debugger. */
  private static double tidy(double number) {
    return Math.rint(number * 1000) / 1000 + 0.0;
  }
}

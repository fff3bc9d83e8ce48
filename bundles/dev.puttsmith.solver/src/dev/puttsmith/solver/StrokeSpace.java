package dev.puttsmith.solver;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.BlockFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.SwitchFixture;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The strokes that a player can choose from on one hole. */
final class StrokeSpace {
  /**
   * With parts that move at several speeds, a player waits up to this many swings of the slowest.
   */
  private static final int SWINGS = 3;

  private static final double LONGEST_WAIT = 600;

  /** The steps of an additive sequence that fills the cube of angle, speed and time evenly. */
  private static final double ANGLE_STEP = 0.8191725133961645;

  private static final double SPEED_STEP = 0.6710436067037893;
  private static final double TIME_STEP = 0.5497004779019703;

  /** How long a player may wait for moving parts; 0 where nothing moves. */
  final double wait;

  private final double minSpeed;
  private final double maxSpeed;
  private final double leastRoot;
  private final double rootRange;
  private final double friction;
  private final double arrival;
  private final List<Point> triggers;
  private final PhysicsScene scene;

  StrokeSpace(PhysicsScene scene) {
    this.scene = scene;
    PhysicsProfile profile = scene.profile();
    minSpeed = profile.get(PhysicsConstant.MIN_SPEED);
    maxSpeed = profile.get(PhysicsConstant.MAX_SPEED);
    leastRoot = Math.sqrt(minSpeed);
    rootRange = Math.sqrt(maxSpeed) - leastRoot;
    friction = profile.get(PhysicsConstant.FRICTION);
    arrival = profile.get(PhysicsConstant.CAPTURE_SPEED) / 2;
    triggers =
        Stream.<Fixture>concat(
                scene.layout().all(SwitchFixture.class).stream(),
                scene.barriers().stream().filter(BlockFixture.class::isInstance))
            .map(Fixture::centre)
            .toList();
    double[] periods =
        scene.layout().fixtures().stream()
            .mapToDouble(Fixture::cycle)
            .filter(cycle -> cycle > 0)
            .distinct()
            .sorted()
            .toArray();
    wait =
        periods.length == 0
            ? 0
            : Math.min(
                LONGEST_WAIT, periods[periods.length - 1] * (periods.length > 1 ? SWINGS : 1));
  }

  /** Spreads shares from 0 to 1 over the speeds, closer together where shots are gentle. */
  double speedAt(double share) {
    double root = leastRoot + share * rootRange;
    return allowed(root * root);
  }

  /** The share of all speeds that a small relative change covers, at a middling speed. */
  double shareOf(double relativeChange) {
    return relativeChange / 2 * (leastRoot / rootRange + 0.5);
  }

  double allowed(double speed) {
    if (speed < minSpeed) {
      return minSpeed;
    }
    return speed > maxSpeed ? maxSpeed : speed;
  }

  /** How far a ball at this speed rolls on open green. */
  double rollDistance(double speed) {
    return speed * speed / (2 * friction);
  }

  /** Straight at the nearest cup. */
  Stroke atCup(Point from) {
    return at(from, scene.layout().cupNearest(from));
  }

  /** Straight at a place, at a speed that would drop there on open green with the same rise. */
  Stroke at(Point from, Point target) {
    double climb = scene.layout().contoured() ? scene.climbCost(from, target) : 0;
    double squared = 2 * friction * from.distanceTo(target) + arrival * arrival + climb;
    return tidy(from.angleTo(target), Math.sqrt(Math.max(0, squared)), 0);
  }

  /** The nearest of the switches and of the blocks that break. */
  List<Point> triggersNear(Point from, int count) {
    return triggers.isEmpty()
        ? triggers
        : triggers.stream()
            .sorted(Comparator.comparingDouble(from::distanceTo))
            .limit(count)
            .toList();
  }

  /** Any run of these covers all strokes evenly. */
  Stroke spreadEvenly(int index) {
    return tidy(
        360 * fraction(index * ANGLE_STEP),
        speedAt(fraction(index * SPEED_STEP)),
        wait * fraction(index * TIME_STEP));
  }

  private static double fraction(double number) {
    return number - Math.floor(number);
  }

  /** A stroke in numbers short enough to read and to type. */
  Stroke tidy(double angle, double speed, double time) {
    return new Stroke(tidyAngle(angle), tidySpeed(speed), tidyTime(time));
  }

  private static double tidyAngle(double angle) {
    return Math.floorMod(Math.round(angle * 100), 36_000) / 100.0;
  }

  private double tidySpeed(double speed) {
    return allowed(Math.round(speed * 1000) / 1000.0);
  }

  private static double tidyTime(double time) {
    return Math.max(0, Math.round(time * 100) / 100.0);
  }
}

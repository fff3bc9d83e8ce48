package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;

/**
 * The shot that a player is setting up, before it is played.
 *
 * @param angle degrees clockwise from straight up the map
 * @param power from 0 to 1
 */
public record Aim(double angle, double power) {
  public Aim {
    angle = angle - 360 * Math.floor(angle / 360);
    power = Math.max(0, Math.min(1, power));
  }

  /** Straight at the cup, and just firm enough to get there over plain green. */
  public static Aim atCup(PhysicsScene scene, Point lie) {
    PhysicsProfile profile = scene.profile();
    Point cup = scene.layout().cupNearest(lie);
    double arrival = profile.get(PhysicsConstant.CAPTURE_SPEED) / 4;
    double speed =
        Math.sqrt(
            2 * profile.get(PhysicsConstant.FRICTION) * lie.distanceTo(cup) + arrival * arrival);
    return new Aim(lie.angleTo(cup), profile.powerAt(speed));
  }

  public static Aim of(Shot shot, PhysicsProfile profile) {
    return new Aim(shot.angle(), profile.powerAt(shot.speed()));
  }

  public Aim changedBy(double degrees, double morePower) {
    return new Aim(angle + degrees, power + morePower);
  }

  /** In hundredths, so that a saved solution is easy to read and is exactly what was played. */
  public Stroke stroke(PhysicsProfile profile, double time) {
    double speed = hundredths(profile.speedAt(power));
    return new Stroke(
        hundredths(angle) % 360,
        Math.max(profile.speedAt(0), Math.min(profile.speedAt(1), speed)),
        hundredths(time));
  }

  private static double hundredths(double value) {
    return Math.round(value * 100) / 100.0;
  }
}

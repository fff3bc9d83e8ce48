package dev.puttsmith.game;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Scene;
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
  public static Aim atCup(Scene scene, Point lie) {
    Profile profile = scene.profile();
    Point cup = scene.layout().cup();
    double arrival = profile.get(Constant.CAPTURE_SPEED) / 4;
    double speed =
        Math.sqrt(2 * profile.get(Constant.FRICTION) * lie.distanceTo(cup) + arrival * arrival);
    return new Aim(lie.angleTo(cup), profile.powerAt(speed));
  }

  public static Aim of(Shot shot, Profile profile) {
    return new Aim(shot.angle(), profile.powerAt(shot.speed()));
  }

  public Aim changedBy(double degrees, double morePower) {
    return new Aim(angle + degrees, power + morePower);
  }

  /** In hundredths, so that a saved solution is easy to read and is exactly what was played. */
  public Stroke stroke(Profile profile, double time) {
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

package dev.puttsmith.game.lanes;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Trig;

/**
 * An upright loop. Its track leaves the ground at one station and is back on it at the other, which
 * is beside the first and heads the same way. Both are as wide as the track.
 */
public record LoopTrack(LaneStation entry, LaneStation exit, double diameter) {
  /** The middle of the track, a share of the way round. */
  public Point3 trackAt(double share) {
    double radius = diameter / 2;
    LaneStation foot = entry.towards(exit, share);
    Point place = foot.at().towards(foot.heading(), radius * Trig.sinDegrees(360 * share), 0);
    return new Point3(
        place.x(), place.y(), foot.height() + radius * (1 - Trig.cosDegrees(360 * share)));
  }
}

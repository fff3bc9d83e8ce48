package dev.puttsmith.game.sites;

import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneRibbon;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;

/**
 * The hill over a tunnel, in a site's metres. It is cut off upright at both mouths.
 *
 * @param mouth the middle of the lane where the hill begins
 * @param heading of the tunnel
 * @param left how far the tunnel's routes reach to the right of its axis, at least and at most
 * @param grade how much its floor rises for each metre ahead
 */
public record TunnelHill(
    Point3 mouth, double heading, double length, double left, double right, double grade) {
  /** How far its flanks reach beyond the routes. */
  public static final double FLANK = 0.6;

  /** From the tunnel's floor to its roof. */
  public static final double HEADROOM = 0.26;

  static List<TunnelHill> allOf(HoleFootprint holeFootprint) {
    List<TunnelHill> knolls = new ArrayList<>();
    for (LaidLane lane : holeFootprint.fairway().lanes()) {
      for (LaidSection section : lane.sections()) {
        if (section.kind() == SectionKind.TUNNEL) {
          knolls.add(over(section, holeFootprint.placed()));
        }
      }
    }
    return knolls;
  }

  private static TunnelHill over(LaidSection section, PlacedHole placed) {
    LaneStation start = section.start();
    double left = 0;
    double right = 0;
    for (LaneRibbon ribbon : section.ribbons()) {
      for (Point corner : ribbon.outline()) {
        double aside = placed.metres(local(start.at(), start.heading(), corner).x());
        left = Math.min(left, aside);
        right = Math.max(right, aside);
      }
    }
    double length = placed.metres(section.length());
    double porch = section.porch(placed.hole().tileMetres());
    return new TunnelHill(
        placed.toSite(start.towards(section.end(), porch).across(0)),
        start.heading() + placed.heading(),
        length * (1 - 2 * porch),
        left,
        right,
        (section.end().height() - start.height()) / section.length());
  }

  /** The place so far ahead of its mouth, and so far to the right. */
  public Point placeAt(double ahead, double aside) {
    return new Point(mouth.x(), mouth.y()).towards(heading, ahead, aside);
  }

  public double floorAt(double ahead) {
    return mouth.z() + grade * ahead;
  }

  /** Its top, on ground of this height. */
  double raise(Point place, double ground, double room) {
    Point local = local(placeAt(0, 0), heading, place);
    double share = local.y() / length;
    if (share < -1e-6 || share > 1 + 1e-6) {
      return ground;
    }
    double beyond = Math.max(left - local.x(), local.x() - right);
    double across = Math.min(1, Math.abs(2 * local.x() - left - right) / (right - left));
    double dome = 1.3 * share * (1 - share) * (1 - across * across) + 0.08 * (1 - across * across);
    double top = floorAt(local.y()) + HEADROOM + 0.1 + dome;
    double flank =
        FeatureRegion.eased(1 - beyond / FLANK)
            * (beyond > 0 ? FeatureRegion.eased((room - 0.1) / 0.2) : 1);
    return Math.max(ground, ground + flank * (top - ground));
  }

  /** As (to the right, ahead). */
  private static Point local(Point origin, double heading, Point place) {
    Point turned =
        new Point(0, 0).towards(-heading, origin.y() - place.y(), place.x() - origin.x());
    return new Point(turned.x(), -turned.y());
  }
}

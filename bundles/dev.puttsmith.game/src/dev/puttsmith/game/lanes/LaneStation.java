package dev.puttsmith.game.lanes;

import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/**
 * A cross-section: a straight line across a lane.
 *
 * @param at its middle
 * @param heading square to it, in degrees clockwise from straight up; it runs on past 360
 * @param height of the ground at its middle
 * @param tilt how much the ground rises for each unit to the right
 * @param along how far it is from the start of the lane, seen from above
 */
public record LaneStation(
    Point at, double heading, double height, double width, double tilt, double along) {
  /** A place on it, from -1 at the left edge to 1 at the right. */
  public Point3 across(double share) {
    Point place = at.towards(heading, 0, share * width / 2);
    return new Point3(place.x(), place.y(), height + tilt * share * width / 2);
  }

  public Point left() {
    return at.towards(heading, 0, -width / 2);
  }

  public Point right() {
    return at.towards(heading, 0, width / 2);
  }

  /** The degrees by which it leans to the right. */
  public double camber() {
    return 90 - Trig.bearing(1, tilt);
  }

  /** The station that is a share of the way from this one to another. */
  public LaneStation towards(LaneStation next, double share) {
    return new LaneStation(
        at.plus(share * (next.at.x() - at.x()), share * (next.at.y() - at.y())),
        heading + share * (next.heading - heading),
        height + share * (next.height - height),
        width + share * (next.width - width),
        tilt + share * (next.tilt - tilt),
        along + share * (next.along - along));
  }

  LaneStation levelled(double newHeight, double newTilt) {
    return new LaneStation(at, heading, newHeight, width, newTilt, along);
  }

  /** The same line, with its middle so far to the right and another width. */
  LaneStation aside(double right, double newWidth) {
    return new LaneStation(at.towards(heading, 0, right), heading, height, newWidth, tilt, along);
  }

  LaneStation on(GroundPlane plane) {
    double middle = plane.heightAt(at);
    return levelled(middle, plane.heightAt(at.towards(heading, 0, 1)) - middle);
  }

  /** Up the left ends of some stations and down their right ends; not always convex. */
  static List<Point> outlineOf(List<LaneStation> stations) {
    List<Point> corners = new ArrayList<>();
    for (LaneStation station : stations) {
      corners.add(station.left());
    }
    for (int i = stations.size() - 1; i >= 0; i--) {
      corners.add(stations.get(i).right());
    }
    return ConvexPolygons.simplify(corners);
  }
}

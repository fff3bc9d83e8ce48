package dev.puttsmith.game.shapes;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;

/** Operations on convex polygons whose corners go clockwise on the map. */
public final class ConvexPolygons {
  /** Places that are nearer than this are the same. */
  public static final double TOUCH = 1e-7;

  /** A polygon that is smaller than this is rounding. */
  public static final double SPECK = 1e-10;

  private static final double IN_LINE = 1e-11;

  private ConvexPolygons() {}

  public static Point flat(Point3 place) {
    return new Point(place.x(), place.y());
  }

  public static Point between(Point from, Point to, double share) {
    return from.plus(share * (to.x() - from.x()), share * (to.y() - from.y()));
  }

  /** Twice the area of a triangle; less than 0 when it goes anticlockwise. */
  public static double turn(Point a, Point b, Point c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
  }

  public static double area(List<Point> corners) {
    double twice = 0;
    for (int i = 2; i < corners.size(); i++) {
      twice += turn(corners.get(0), corners.get(i - 1), corners.get(i));
    }
    return twice / 2;
  }

  public static Point middle(List<Point> corners) {
    double x = 0;
    double y = 0;
    for (Point corner : corners) {
      x += corner.x();
      y += corner.y();
    }
    return new Point(x / corners.size(), y / corners.size());
  }

  /** Without corners that repeat, or that are in line with their neighbours. */
  public static List<Point> simplify(List<Point> corners) {
    List<Point> kept = new ArrayList<>(corners);
    for (int i = kept.size() - 1; i >= 0 && kept.size() > 2; i--) {
      Point before = kept.get((i + kept.size() - 1) % kept.size());
      Point after = kept.get((i + 1) % kept.size());
      if (Math.abs(turn(before, kept.get(i), after)) <= IN_LINE * before.distanceTo(after)) {
        kept.remove(i);
      }
    }
    return kept;
  }

  public static boolean isConvex(List<Point> corners) {
    int count = corners.size();
    for (int i = 0; i < count; i++) {
      if (turn(corners.get(i), corners.get((i + 1) % count), corners.get((i + 2) % count)) < 0) {
        return false;
      }
    }
    return count > 2;
  }

  /** Its border counts as inside. */
  public static boolean contains(List<Point> corners, Point place) {
    for (int i = 0; i < corners.size(); i++) {
      if (turn(corners.get(i), corners.get((i + 1) % corners.size()), place) < -IN_LINE / 100) {
        return false;
      }
    }
    return true;
  }

  /** What two have in common; no corners when that is nothing. */
  public static List<Point> overlap(List<Point> one, List<Point> other) {
    List<Point> common = one;
    for (Segment side : Segment.around(other)) {
      common = inFront(common, side);
    }
    return common;
  }

  /** The convex pieces that are left of one when another is cut from it. */
  public static List<List<Point>> without(List<Point> one, List<Point> other) {
    if (overlap(one, other).isEmpty()) {
      return List.of(one);
    }
    List<List<Point>> pieces = new ArrayList<>();
    List<Point> rest = one;
    for (Segment side : Segment.around(other)) {
      List<Point> outside = inFront(rest, side.reversed());
      if (!outside.isEmpty()) {
        pieces.add(outside);
        rest = inFront(rest, side);
      }
    }
    return pieces;
  }

  /** The shares of its length at which a line crosses a polygon's sides or passes its corners. */
  public static List<Double> crossings(Segment line, List<Point> corners) {
    List<Double> shares = new ArrayList<>();
    double length = line.length();
    for (Segment side : Segment.around(corners)) {
      double from = line.inFrontBy(side.from());
      double to = line.inFrontBy(side.to());
      boolean on = Math.abs(from) < TOUCH;
      if (on || from * to < 0 && Math.abs(to) >= TOUCH) {
        Point place = on ? side.from() : between(side.from(), side.to(), from / (from - to));
        double along =
            ((place.x() - line.from().x()) * (line.to().x() - line.from().x())
                    + (place.y() - line.from().y()) * (line.to().y() - line.from().y()))
                / length;
        if (along > TOUCH && along < length - TOUCH) {
          shares.add(along / length);
        }
      }
    }
    return shares;
  }

  private static List<Point> inFront(List<Point> corners, Segment line) {
    List<Point> kept = new ArrayList<>();
    for (int i = 0; i < corners.size(); i++) {
      Point from = corners.get(i);
      Point to = corners.get((i + 1) % corners.size());
      double here = turn(line.from(), line.to(), from);
      double there = turn(line.from(), line.to(), to);
      if (here >= 0) {
        kept.add(from);
      }
      if (here * there < 0) {
        kept.add(between(from, to, here / (here - there)));
      }
    }
    return area(kept) > SPECK ? simplify(kept) : List.of();
  }

  public static boolean near(Bounds one, Bounds other) {
    return one.grown(TOUCH).meets(other);
  }
}

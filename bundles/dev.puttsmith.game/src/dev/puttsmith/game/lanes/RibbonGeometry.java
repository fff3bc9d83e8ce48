package dev.puttsmith.game.lanes;

import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;

/** The slabs and edges of one ribbon of a section, before anything is cut from it. */
record RibbonGeometry(LaneRibbon ribbon, int lane, int section) {
  /** Ground whose grade differs by more than this from side to side is split along its length. */
  private static final double TWIST = 0.02;

  private static final int MOST_BANDS = 8;

  static List<RibbonGeometry> of(LaidLane laid, int lane) {
    List<RibbonGeometry> sheets = new ArrayList<>();
    for (int section = 0; section < laid.sections().size(); section++) {
      for (LaneRibbon ribbon : laid.sections().get(section).ribbons()) {
        sheets.add(new RibbonGeometry(ribbon, lane, section));
      }
    }
    return sheets;
  }

  /** Each is as long as it can be while it stays flat and convex. */
  List<LaneSlab> slabs() {
    List<LaneStation> stations = ribbon.stations();
    List<LaneSlab> slabs = new ArrayList<>();
    int first = 0;
    while (first < stations.size() - 1) {
      LaneStation start = stations.get(first);
      GroundPlane plane =
          GroundPlane.through(start.across(-1), stations.get(first + 1).across(0), start.across(1));
      int last = first;
      while (last + 1 < stations.size() && isSlab(stations.subList(first, last + 2), plane)) {
        last++;
      }
      if (last == first) {
        addTwisted(start, stations.get(++last), slabs);
      } else {
        slabs.add(slab(LaneStation.outlineOf(stations.subList(first, last + 1)), plane));
      }
      first = last;
    }
    return slabs;
  }

  /** Those along its left and its right. */
  List<LaneEdge> sides() {
    List<Point3> left = new ArrayList<>();
    List<Point3> right = new ArrayList<>();
    for (LaneStation station : ribbon.stations()) {
      left.add(station.across(-1));
      right.add(0, station.across(1));
    }
    List<LaneEdge> edges = chain(left);
    edges.addAll(chain(right));
    return edges;
  }

  /** Those across its start and its end. */
  List<LaneEdge> ends() {
    List<LaneEdge> edges = chain(List.of(ribbon.first().across(1), ribbon.first().across(-1)));
    edges.addAll(chain(List.of(ribbon.last().across(-1), ribbon.last().across(1))));
    return ribbon.openEnds() ? edges.stream().map(LaneEdge::opened).toList() : edges;
  }

  private static boolean isSlab(List<LaneStation> stations, GroundPlane plane) {
    LaneStation last = stations.get(stations.size() - 1);
    return liesIn(last.across(-1), plane)
        && liesIn(last.across(1), plane)
        && ConvexPolygons.isConvex(LaneStation.outlineOf(stations));
  }

  private static boolean liesIn(Point3 place, GroundPlane plane) {
    return Math.abs(plane.heightAt(ConvexPolygons.flat(place)) - place.z()) < GroundPlane.ROUNDING;
  }

  private void addTwisted(LaneStation from, LaneStation to, List<LaneSlab> slabs) {
    double twist =
        Math.abs(grade(from.across(-1), to.across(-1)) - grade(from.across(1), to.across(1)));
    int bands = (int) Math.min(MOST_BANDS, 1 + twist / TWIST);
    for (int band = 0; band < bands; band++) {
      double left = 2.0 * band / bands - 1;
      double right = 2.0 * (band + 1) / bands - 1;
      // Where both diagonals are as high, a bend to the right is split as its mirror image is.
      boolean fromLeft =
          to.heading() > from.heading()
              ? !startsHigher(from, to, bands - 1 - band, bands, -1)
              : startsHigher(from, to, band, bands, 1);
      addQuad(
          List.of(from.across(left), to.across(left), to.across(right), from.across(right)),
          fromLeft,
          slabs);
    }
  }

  /**
   * Whether the higher diagonal of a band starts on its near side.
   *
   * @param way 1 to count the bands from the left, and -1 from the right
   */
  private static boolean startsHigher(
      LaneStation from, LaneStation to, int band, int bands, int way) {
    double near = way * (2.0 * band / bands - 1);
    double far = way * (2.0 * (band + 1) / bands - 1);
    return from.across(near).z() + to.across(far).z() - to.across(near).z() - from.across(far).z()
        > 0;
  }

  private static double grade(Point3 from, Point3 to) {
    return (to.z() - from.z()) / ConvexPolygons.flat(from).distanceTo(ConvexPolygons.flat(to));
  }

  /** Splits it along the diagonal from its first corner or the other, unless that is outside. */
  private void addQuad(List<Point3> corners, boolean fromFirst, List<LaneSlab> slabs) {
    int first = fromFirst ? 0 : 1;
    if (Math.min(turnAt(corners, first), turnAt(corners, first + 2)) < 0) {
      first++;
    }
    for (int at : new int[] {first, first + 2}) {
      if (turnAt(corners, at) > ConvexPolygons.SPECK) {
        List<Point3> three = threeFrom(corners, at);
        slabs.add(
            slab(
                three.stream().map(ConvexPolygons::flat).toList(),
                GroundPlane.through(three.get(0), three.get(1), three.get(2))));
      }
    }
  }

  private static List<Point3> threeFrom(List<Point3> corners, int first) {
    return List.of(
        corners.get(first % 4), corners.get((first + 1) % 4), corners.get((first + 2) % 4));
  }

  private static double turnAt(List<Point3> corners, int first) {
    return ConvexPolygons.area(
        threeFrom(corners, first).stream().map(ConvexPolygons::flat).toList());
  }

  private LaneSlab slab(List<Point> outline, GroundPlane plane) {
    return new LaneSlab(outline, plane, ribbon.finish(), lane, section);
  }

  /** Edges from point to point, with those in line joined into one. */
  private List<LaneEdge> chain(List<Point3> points) {
    List<LaneEdge> edges = new ArrayList<>();
    Point3 from = points.get(0);
    for (int i = 1; i < points.size(); i++) {
      Point3 to = points.get(i);
      Segment face = new Segment(ConvexPolygons.flat(from), ConvexPolygons.flat(to));
      boolean goesOn = i + 1 < points.size() && inLine(from, to, points.get(i + 1));
      if (face.length() > ConvexPolygons.TOUCH && !goesOn) {
        edges.add(
            new LaneEdge(
                face,
                from.z(),
                to.z(),
                ribbon.rim(),
                ribbon.rail(),
                ribbon.finish(),
                lane,
                section));
        from = to;
      }
    }
    return edges;
  }

  private static boolean inLine(Point3 from, Point3 by, Point3 to) {
    double turn =
        ConvexPolygons.turn(
            ConvexPolygons.flat(from), ConvexPolygons.flat(by), ConvexPolygons.flat(to));
    return Math.abs(turn) < ConvexPolygons.SPECK
        && Math.abs(grade(from, by) - grade(from, to)) < GroundPlane.ROUNDING;
  }
}

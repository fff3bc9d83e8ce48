package dev.puttsmith.game.shapes;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The inside of a closed path.
 *
 * @param legs clockwise on the map
 * @param polygon its corners, with chords in place of arcs
 */
public record ClosedShape(List<PathLeg> legs, List<Point> polygon, Bounds bounds) {
  /** Places are asked about this far aside, so that none lies on the chord of an arc by design. */
  private static final Point ASIDE = new Point(1.3e-10, 0.7e-10);

  /** The legs may go either way round; the polygon strays from them by no more than a tolerance. */
  public static ClosedShape of(List<PathLeg> round, double tolerance) {
    List<PathLeg> legs = new ArrayList<>(round);
    if (ConvexPolygons.area(cornersOf(legs, tolerance)) < 0) {
      legs.replaceAll(PathLeg::reversed);
      Collections.reverse(legs);
    }
    return new ClosedShape(
        legs,
        cornersOf(legs, tolerance),
        legs.stream().map(PathLeg::bounds).reduce(Bounds::with).orElseThrow());
  }

  public static List<PathLeg> circle(Point centre, double radius) {
    Point top = centre.plus(0, -radius);
    Point bottom = centre.plus(0, radius);
    return List.of(new PathLeg(top, bottom, 180), new PathLeg(bottom, top, 180));
  }

  private static List<Point> cornersOf(List<PathLeg> legs, double tolerance) {
    return legs.stream().flatMap(leg -> leg.chords(tolerance).stream()).map(Segment::from).toList();
  }

  /** By its true arcs. */
  public boolean contains(Point place) {
    Point at = place.plus(ASIDE.x(), ASIDE.y());
    boolean inside = false;
    for (int i = 0; i < legs.size() && bounds.contains(at); i++) {
      PathLeg leg = legs.get(i);
      if (leg.from().y() > at.y() != leg.to().y() > at.y()) {
        inside ^=
            ConvexPolygons.turn(leg.from(), leg.to(), at) * (leg.to().y() - leg.from().y()) > 0;
      }
      if (leg.isArc() && ConvexPolygons.turn(leg.from(), leg.to(), at) * leg.turn() < 0) {
        inside ^= leg.centre().distanceTo(at) < leg.radius();
      }
    }
    return inside;
  }

  public double area() {
    return ConvexPolygons.area(polygon);
  }

  /** Convex pieces that together make its polygon. */
  public List<List<Point>> pieces() {
    return PolygonOverlay.cut(bounds.grown(1).corners(), List.of(polygon)).stream()
        .filter(piece -> piece.layer() == 0)
        .map(PolygonOverlay.Piece::outline)
        .toList();
  }
}

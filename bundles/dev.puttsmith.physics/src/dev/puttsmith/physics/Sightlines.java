package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/**
 * For each square of a grid and each eighth of the compass, the few colliders within a horizon that
 * a ball may run into. One look-up then replaces a walk through a spatial index.
 */
final class Sightlines {
  /** The horizon is set so that about this many colliders are within it, all round. */
  private static final double WITHIN_HORIZON = 48;

  private static final int SQUARES_TO_HORIZON = 4;
  private static final int LEAST_SQUARES = 100;
  private static final int OCTANTS = 8;
  private static final int VIEWS = OCTANTS + 1;
  private static final double DIAGONAL = Math.sqrt(0.5);

  /** No stretch may be longer. */
  final double horizon;

  private final Grid grid;
  private final View[] views;

  Sightlines(View all, Bounds bounds, double ballRadius) {
    double area = bounds.width() * bounds.height();
    horizon =
        all.size() <= WITHIN_HORIZON
            ? bounds.width() + bounds.height()
            : Math.sqrt(WITHIN_HORIZON * area / (Math.PI * all.size()));
    grid =
        new Grid(bounds, Math.min(horizon / SQUARES_TO_HORIZON, Math.sqrt(area / LEAST_SQUARES)));
    views = new View[grid.size() * VIEWS];
    List<List<Outline>> inRange = new ArrayList<>();
    for (int square = 0; square < grid.size(); square++) {
      inRange.add(new ArrayList<>());
    }
    for (Outline outline : Outline.of(all)) {
      grid.forSquaresIn(
          outline.bounds().grown(horizon), square -> inRange.get(square).add(outline));
    }
    double spread = grid.side() * DIAGONAL + Edge.SLACK;
    for (int square = 0; square < grid.size(); square++) {
      Point centre = grid.centreOf(square);
      List<Outline> near = inRange.set(square, null);
      near.removeIf(outline -> outline.distanceTo(centre) > horizon + spread);
      for (int octant = 0; octant < OCTANTS; octant++) {
        Point straight = side(octant, 1, 0);
        Point diagonal = side(octant, DIAGONAL, DIAGONAL);
        views[square * VIEWS + octant] =
            Outline.view(near, outline -> outline.isSeen(centre, spread, straight, diagonal));
      }
      views[square * VIEWS + OCTANTS] =
          Outline.view(near, outline -> outline.distanceTo(centre) <= spread + ballRadius);
    }
  }

  /** What the ball may meet on its heading. */
  View ahead(Ball ball) {
    int octant =
        sign(ball.dx) | sign(ball.dy) << 1 | sign(Math.abs(ball.dx) - Math.abs(ball.dy)) << 2;
    return views[grid.squareAt(ball.x, ball.y) * VIEWS + octant];
  }

  /** What a ball at this point may overlap. */
  View around(double x, double y) {
    return views[grid.squareAt(x, y) * VIEWS + OCTANTS];
  }

  private static int sign(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 63);
  }

  /** A heading of the first octant, as it is in another. */
  private static Point side(int octant, double x, double y) {
    boolean steep = (octant & 4) != 0;
    return new Point(
        (steep ? y : x) * ((octant & 1) == 0 ? 1 : -1),
        (steep ? x : y) * ((octant & 2) == 0 ? 1 : -1));
  }
}

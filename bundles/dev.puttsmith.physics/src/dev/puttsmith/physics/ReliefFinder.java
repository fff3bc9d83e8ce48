package dev.puttsmith.physics;

import java.util.List;

/** Finds where the rule of relief sets a ball that has stopped close to a rail or a block. */
final class ReliefFinder {
  /** Two serve a corner; more settle one that is sharp. */
  private static final int PUSHES = 4;

  private static final int STEPS = 8;

  /** Walls face each other if the cosine between the ways to them is below minus this. */
  private static final double OPPOSITE = 0.5;

  private static final double CHORD_ERROR = 0.002;
  private static final int MOST_SQUARES = 200;

  private final double clearance;
  private final double reach;
  private final UniformGrid grid;
  private final List<List<Wall>> wallsNear;

  ReliefFinder(PhysicsProfile profile, HoleLayout layout, Bounds bounds) {
    reach = 2 * profile.get(PhysicsConstant.BALL_RADIUS);
    clearance = profile.get(PhysicsConstant.BALL_RADIUS) + profile.get(PhysicsConstant.RELIEF);
    grid =
        new UniformGrid(
            bounds, Math.max(clearance, Math.max(bounds.width(), bounds.height()) / MOST_SQUARES));
    wallsNear =
        grid.sort(layout.straightWalls(CHORD_ERROR), wall -> wall.leg().bounds().grown(clearance));
  }

  /**
   * The ball's own place if that is clear. Where there is too little room, it is the middle between
   * the walls.
   */
  Point placeFor(double x, double y, double z) {
    Point place = new Point(x, y);
    for (int push = 0; push < PUSHES; push++) {
      Point face = nearestFace(place, z, clearance);
      if (face == null) {
        break;
      }
      // In steps, so that it stops as soon as a wall across the way is the nearer.
      Point from = place;
      double least = face.distanceTo(from);
      for (int step = 1; step <= STEPS; step++) {
        double distance = least + (clearance - least) * step / STEPS;
        Point next =
            face.plus(
                distance / least * (from.x() - face.x()), distance / least * (from.y() - face.y()));
        Point other = nearestFace(next, z, distance);
        if (other != null
            && (other.x() - next.x()) * (face.x() - next.x())
                    + (other.y() - next.y()) * (face.y() - next.y())
                < -OPPOSITE * distance * other.distanceTo(next)) {
          return place;
        }
        place = next;
      }
    }
    return place;
  }

  private Point nearestFace(Point place, double z, double within) {
    Point nearest = null;
    double least = within - CHORD_ERROR;
    for (Wall wall : wallsNear.get(grid.squareAt(place.x(), place.y()))) {
      Segment face = wall.face();
      Point on = face.nearestTo(place.x(), place.y());
      double distance = on.distanceTo(place);
      if (distance < least
          && distance > 0
          && face.inFrontBy(place) > 0
          && Math.abs(wall.footAt(on.distanceTo(face.from()) / face.length()) - z)
              < reach + 0.25 * clearance) {
        least = distance;
        nearest = on;
      }
    }
    return nearest;
  }
}

package dev.puttsmith.game.lanes;

import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * A flat, convex piece of a lane's ground.
 *
 * @param outline its corners, clockwise on the map
 * @param lane the number of its lane, from 0
 * @param section the number of its section in that lane, from 0
 */
public record LaneSlab(
    List<Point> outline, GroundPlane plane, LaneFinish finish, int lane, int section) {
  public LaneSlab {
    outline = List.copyOf(outline);
  }

  /** Seen from above. */
  public double area() {
    return ConvexPolygons.area(outline);
  }

  public boolean contains(Point place) {
    return ConvexPolygons.contains(outline, place);
  }

  public Bounds bounds() {
    return Bounds.around(outline);
  }

  LaneSlab with(List<Point> newOutline) {
    return new LaneSlab(newOutline, plane, finish, lane, section);
  }
}

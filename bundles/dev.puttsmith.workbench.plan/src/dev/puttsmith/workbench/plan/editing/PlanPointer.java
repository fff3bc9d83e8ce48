package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;

/**
 * Where the mouse or the keyboard's cursor is during a gesture.
 *
 * @param place in tiles
 * @param strict whether Shift is held, for straight lines and hollow rectangles
 * @param snap whether devices keep to round figures
 * @param fine whether it is among lanes, where figures are finer and no map confines a device
 */
public record PlanPointer(Point place, boolean strict, boolean snap, boolean fine) {
  /** What places and lengths keep to among lanes. */
  public static final double FINE = 0.05;

  public PlanPointer(Point place, boolean strict, boolean snap) {
    this(place, strict, snap, false);
  }

  public static PlanPointer on(Cell cell) {
    return new PlanPointer(new Point(cell.column(), cell.row()), false, true);
  }

  public Cell cell() {
    return Cell.at(place.x(), place.y());
  }

  public Point roundPlace(double x, double y) {
    double step = snap ? fine ? FINE : 0.5 : 0.01;
    return new Point(GestureNumbers.nearest(step, x), GestureNumbers.nearest(step, y));
  }

  double roundLength(double tiles) {
    return fine ? roundFinely(tiles) : GestureNumbers.nearest(snap ? 0.25 : 0.01, tiles);
  }

  /** The round place nearest to another that is between the centres of a map's outer cells. */
  Point placeOn(TileMap map, Point wanted) {
    if (fine) {
      return roundPlace(wanted.x(), wanted.y());
    }
    return roundPlace(
        Math.max(0, Math.min(map.width() - 1, wanted.x())),
        Math.max(0, Math.min(map.height() - 1, wanted.y())));
  }

  /** For lengths of less than a tile. */
  double roundFinely(double tiles) {
    return GestureNumbers.nearest(snap ? FINE : 0.01, tiles);
  }

  double roundAngle(double degrees) {
    return GestureNumbers.degrees(GestureNumbers.nearest(snap ? 15 : 1, degrees));
  }

  /** For the bends and headings of lanes. It keeps its sign. */
  public double roundTurn(double degrees) {
    return GestureNumbers.nearest(snap ? 5 : 1, degrees);
  }
}

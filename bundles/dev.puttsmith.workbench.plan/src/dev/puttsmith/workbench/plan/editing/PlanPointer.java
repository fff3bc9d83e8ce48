package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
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

  /** What places keep to on a map. */
  public static final double HALF_TILE = 0.5;

  public static PlanPointer on(Cell cell) {
    return new PlanPointer(new Point(cell.column(), cell.row()), false, true, false);
  }

  public Cell cell() {
    return Cell.at(place.x(), place.y());
  }

  /** Short enough to be written. A snap helper has already brought it to the grid, if any. */
  public Point roundPlace(double x, double y) {
    double step = snap ? 0.001 : 0.01;
    return new Point(GestureNumbers.nearest(step, x), GestureNumbers.nearest(step, y));
  }

  public double roundLength(double tiles) {
    return fine ? roundFinely(tiles) : GestureNumbers.nearest(snap ? 0.25 : 0.01, tiles);
  }

  /** The round place nearest to another at which a device may have an end. */
  public Point placeOn(TileMap map, Point wanted, Device device) {
    if (fine) {
      return roundPlace(wanted.x(), wanted.y());
    }
    double overhang = DeviceOperations.overhangOf(device);
    return roundPlace(
        Math.max(-overhang, Math.min(map.width() - 1 + overhang, wanted.x())),
        Math.max(-overhang, Math.min(map.height() - 1 + overhang, wanted.y())));
  }

  /** For lengths of less than a tile. */
  public double roundFinely(double tiles) {
    return GestureNumbers.nearest(snap ? FINE : 0.01, tiles);
  }

  public double roundAngle(double degrees) {
    return GestureNumbers.degrees(GestureNumbers.nearest(snap ? 15 : 1, degrees));
  }

  /** For the bends and headings of lanes. It keeps its sign. */
  public double roundTurn(double degrees) {
    return GestureNumbers.nearest(snap ? 5 : 1, degrees);
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;

/** Finds room for decorations and plants beside a course, and in the void within it. */
final class DecorationSpace {
  private final HoleDimensions dimensions;
  private final Vector3 centre;
  private final double reach;
  private final int width;
  private final int height;

  /** How many cells of the course are above and to the left of each corner of the map's grid. */
  private final int[] before;

  DecorationSpace(HoleDimensions dimensions) {
    this.dimensions = dimensions;
    BoundingBox course = dimensions.bounds();
    reach = course.radius();
    centre = Vector3.of(course.centre().onMap(), dimensions.lawnLevel());
    width = dimensions.hole().map().width();
    height = dimensions.hole().map().height();
    before = new int[(width + 1) * (height + 1)];
    for (int row = 0; row < height; row++) {
      int inRow = 0;
      for (int column = 0; column < width; column++) {
        inRow += dimensions.tileAt(new Cell(column, row)) == Tile.VOID ? 0 : 1;
        before[(row + 1) * (width + 1) + column + 1] = before(column + 1, row) + inRow;
      }
    }
  }

  /** On the lawn, under the middle of the course. */
  Vector3 centre() {
    return centre;
  }

  /** Whether the course and its rails keep this far from a place, and farther on its far side. */
  boolean isClear(Vector3 place, double room, double roomBeyond) {
    double side = room + dimensions.railWidth();
    if (dimensions.levels().isLaneNear(place.onMap(), side + roomBeyond / 2)) {
      return false;
    }
    if (dimensions.levels().shapes().areas().stream()
        .anyMatch(
            laid ->
                laid.area().like() != Tile.VOID
                    && (laid.shape().contains(place.onMap())
                        || laid.shape().legs().stream()
                            .anyMatch(
                                leg -> leg.distanceTo(place.onMap()) < side + roomBeyond / 2)))) {
      return false;
    }
    Cell first = cellAt(place.x() - side, place.z() - side - roomBeyond);
    Cell last = cellAt(place.x() + side, place.z() + side);
    return before(last.column() + 1, last.row() + 1) + before(first.column(), first.row())
        == before(first.column(), last.row() + 1) + before(last.column() + 1, first.row());
  }

  /** The place at this bearing from the middle at which the last of the rails is this far away. */
  Vector3 outside(double bearing, double gap) {
    Vector3 way = MeshOutline.spoke(90 - bearing).times(dimensions.tile() / 8);
    int steps = (int) (8 * (reach + 1.5 * gap) / dimensions.tile()) + 1;
    while (steps > 0 && isClear(centre.plus(way.times(steps - 1)), gap, 0)) {
      steps--;
    }
    return centre.plus(way.times(steps));
  }

  private Cell cellAt(double x, double z) {
    return Cell.at(x / dimensions.tile(), z / dimensions.tile());
  }

  private int before(int column, int row) {
    return before[
        Math.max(0, Math.min(height, row)) * (width + 1) + Math.max(0, Math.min(width, column))];
  }
}

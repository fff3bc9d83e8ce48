package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;

/** Finds room for decorations and plants beside a course, and in the void within it. */
final class Grounds {
  private final Plot plot;
  private final Vector centre;
  private final double reach;
  private final int width;
  private final int height;

  /** How many cells of the course are above and to the left of each corner of the map's grid. */
  private final int[] before;

  Grounds(Plot plot) {
    this.plot = plot;
    Box course = plot.bounds();
    reach = course.radius();
    centre = Vector.of(course.centre().onMap(), plot.lawnLevel());
    width = plot.hole().map().width();
    height = plot.hole().map().height();
    before = new int[(width + 1) * (height + 1)];
    for (int row = 0; row < height; row++) {
      int inRow = 0;
      for (int column = 0; column < width; column++) {
        inRow += plot.tileAt(new Cell(column, row)) == Tile.VOID ? 0 : 1;
        before[(row + 1) * (width + 1) + column + 1] = before(column + 1, row) + inRow;
      }
    }
  }

  /** On the lawn, under the middle of the course. */
  Vector centre() {
    return centre;
  }

  /** Whether the course and its rails keep this far from a place, and farther on its far side. */
  boolean isClear(Vector place, double room, double roomBeyond) {
    double side = room + plot.railWidth();
    if (plot.levels().isLaneNear(place.onMap(), side + roomBeyond / 2)) {
      return false;
    }
    Cell first = cellAt(place.x() - side, place.z() - side - roomBeyond);
    Cell last = cellAt(place.x() + side, place.z() + side);
    return before(last.column() + 1, last.row() + 1) + before(first.column(), first.row())
        == before(first.column(), last.row() + 1) + before(last.column() + 1, first.row());
  }

  /** The place at this bearing from the middle at which the last of the rails is this far away. */
  Vector outside(double bearing, double gap) {
    Vector way = Outline.spoke(90 - bearing).times(plot.tile() / 8);
    int steps = (int) (8 * (reach + 1.5 * gap) / plot.tile()) + 1;
    while (steps > 0 && isClear(centre.plus(way.times(steps - 1)), gap, 0)) {
      steps--;
    }
    return centre.plus(way.times(steps));
  }

  private Cell cellAt(double x, double z) {
    return Cell.at(x / plot.tile(), z / plot.tile());
  }

  private int before(int column, int row) {
    return before[
        Math.max(0, Math.min(height, row)) * (width + 1) + Math.max(0, Math.min(width, column))];
  }
}

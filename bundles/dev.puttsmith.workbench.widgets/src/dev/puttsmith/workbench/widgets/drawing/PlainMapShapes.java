package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Polygon;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.graphics.Color;

/** A map as runs of plain colour within their rails. */
final class PlainMapShapes {
  private static final double RAIL = 0.14;

  /** Runs overlap by this much, so that no seam shows between them. */
  private static final double LAP = 0.02;

  private PlainMapShapes() {}

  static List<PlanShape> of(TileMap map) {
    List<PlanShape> rails = new ArrayList<>();
    List<PlanShape> tiles = new ArrayList<>();
    for (int row = 0; row < map.height(); row++) {
      int column = 0;
      while (column < map.width()) {
        Cell first = new Cell(column, row);
        while (column < map.width() && map.glyphAt(new Cell(column, row)) == map.glyphAt(first)) {
          column++;
        }
        if (map.tileAt(first) != Tile.VOID) {
          rails.add(run(MapPainter.RAIL, first, column - first.column(), RAIL));
          tiles.add(run(MapPainter.plainColourOf(map, first), first, column - first.column(), LAP));
        }
      }
    }
    rails.addAll(tiles);
    return rails;
  }

  private static PlanShape run(Color colour, Cell first, int cells, double beyond) {
    double half = 0.5 + beyond;
    return new Polygon(
        colour,
        new Point(first.column(), first.row()).oblong(0, -half, half, -half, cells - 1 + half));
  }
}

package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.marks.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.MapPainter;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;

/** The tiles and rails. A change repaints only the cells in which the maps differ. */
final class MapFigure extends Figure {
  private TileMap map = new TileMap(List.of());
  private TileImageCache pictures;

  void show(TileMap next, TileImageCache nextPictures) {
    PixelGrid grid = new PixelGrid(nextPictures.size());
    int rail = MapPainter.railWidth(grid.size());
    if (nextPictures == pictures
        && CellArea.of(next).equals(CellArea.of(map))
        && next.ownTiles().equals(map.ownTiles())) {
      for (CellArea changed : differences(map, next)) {
        repaint(grid.boundsOf(changed).expand(rail, rail));
      }
    } else {
      setBounds(grid.boundsOf(CellArea.of(next)).expand(rail, rail));
      repaint();
    }
    map = next;
    pictures = nextPictures;
  }

  /** For each row that differs, the stretch from its first changed cell to its last. */
  static List<CellArea> differences(TileMap before, TileMap after) {
    List<CellArea> stretches = new ArrayList<>();
    for (int row = 0; row < after.height(); row++) {
      if (!before.rows().get(row).equals(after.rows().get(row))) {
        List<Cell> changed =
            new CellArea(0, row, after.width(), 1)
                .cells().stream()
                    .filter(cell -> before.glyphAt(cell) != after.glyphAt(cell))
                    .toList();
        if (!changed.isEmpty()) {
          stretches.add(CellArea.between(changed.get(0), changed.get(changed.size() - 1)));
        }
      }
    }
    return stretches;
  }

  @Override
  protected void paintFigure(Graphics graphics) {
    if (pictures != null) {
      new MapPainter(pictures).paint(graphics, map);
    }
  }
}

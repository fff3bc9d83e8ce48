package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/** Badges a cell with the shape of its most severe problem, and frames it if that is a fault. */
record ProblemBadgesPicture(Map<Cell, Severity> cells, Map<Severity, Color> colours, PixelGrid grid)
    implements MapPicture {
  private static final Color LIGHT = TileColours.colour(0xffffff);
  private static final int BADGE = 12;

  static ProblemBadgesPicture of(List<Problem> problems, UiTheme look, PixelGrid grid) {
    Map<Cell, Severity> cells = new HashMap<>();
    for (Problem problem : problems) {
      for (Cell cell : problem.cells()) {
        cells.merge(
            cell, problem.severity(), (one, other) -> one.compareTo(other) < 0 ? one : other);
      }
    }
    return new ProblemBadgesPicture(
        cells,
        Map.of(
            Severity.ERROR, look.colour(UiTheme.Role.ERROR),
            Severity.WARNING, look.colour(UiTheme.Role.WARNING),
            Severity.INFO, look.colour(UiTheme.Role.INFO)),
        grid);
  }

  @Override
  public Rectangle bounds() {
    return cells.keySet().stream()
        .map(this::boxOf)
        .reduce(Rectangle::union)
        .orElseGet(Rectangle::new);
  }

  @Override
  public void paint(Graphics graphics) {
    Rectangle clip = graphics.getClip(new Rectangle());
    cells.forEach(
        (cell, severity) -> {
          Rectangle box = boxOf(cell);
          if (box.intersects(clip)) {
            if (severity != Severity.INFO) {
              graphics.setForegroundColor(colours.get(severity));
              graphics.setLineWidth(2);
              graphics.drawRectangle(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
            }
            if (grid.size() >= BADGE + 4) {
              badge(graphics, box.right() - BADGE, box.y, severity);
            }
          }
        });
  }

  private void badge(Graphics graphics, int x, int y, Severity severity) {
    graphics.setAntialias(SWT.ON);
    graphics.setBackgroundColor(colours.get(severity));
    switch (severity) {
      case ERROR -> graphics.fillRectangle(x, y, BADGE, BADGE);
      case WARNING ->
          graphics.fillPolygon(
              new int[] {x + BADGE / 2, y - 1, x + BADGE + 1, y + BADGE, x - 1, y + BADGE});
      case INFO -> graphics.fillOval(x, y, BADGE, BADGE);
    }
    graphics.setBackgroundColor(LIGHT);
    graphics.fillRectangle(x + 5, y + 3, 2, 7);
    graphics.setBackgroundColor(colours.get(severity));
    graphics.fillRectangle(x + 5, y + (severity == Severity.INFO ? 5 : 7), 2, 1);
  }

  /** Large enough to be seen however far out the plan is zoomed. */
  private Rectangle boxOf(Cell cell) {
    int more = Math.max(0, (9 - grid.size()) / 2);
    return grid.boundsOf(CellArea.of(cell)).expand(more, more);
  }
}

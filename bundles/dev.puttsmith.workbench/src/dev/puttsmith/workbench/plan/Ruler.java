package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.plan.board.Lens;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Watch;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Numbers the columns or the rows, as the language counts them, and marks the cursor's. */
final class Ruler {
  private static final int[] STEPS = {1, 2, 5, 10, 20, 50, 100};

  private final Canvas canvas;
  private final boolean level;
  private final Look look;
  private final int rowsWidth;

  /** The level one spans the corner above the upright one too. */
  Ruler(Composite parent, boolean level, Font font, Look look) {
    this.level = level;
    this.look = look;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    canvas.setFont(font);
    GC gc = new GC(canvas);
    var widest = gc.stringExtent("000");
    gc.dispose();
    rowsWidth = widest.x + 2;
    GridDataFactory.fillDefaults()
        .span(level ? 2 : 1, 1)
        .hint(rowsWidth, widest.y + 3)
        .applyTo(canvas);
  }

  void measure(Board board) {
    Lens lens = board.lens();
    lens.onPan(canvas::redraw);
    Watch.on(
        canvas,
        () ->
            List.of(lens.grid(), board.sheet().map(), board.hand().cell(), look.dark().getValue()),
        any -> canvas.redraw());
    canvas.addPaintListener(event -> paint(event.gc, board));
  }

  private void paint(GC gc, Board board) {
    var area = canvas.getClientArea();
    gc.setBackground(look.colour(Look.Role.PANEL));
    gc.fillRectangle(area);
    int size = board.lens().grid().size();
    int start = level ? rowsWidth - board.lens().origin().x : -board.lens().origin().y;
    int depth = level ? area.height : area.width;
    gc.setClipping(level ? rowsWidth : 0, 0, area.width, area.height);
    gc.setBackground(look.colour(Look.Role.HIGHLIGHT));
    board
        .hand()
        .cell()
        .map(cell -> level ? cell.column() : cell.row())
        .ifPresent(index -> fill(gc, start + index * size, size, 0, depth));
    gc.setBackground(look.colour(Look.Role.LINE));
    fill(gc, 0, Math.max(area.width, area.height), depth - 1, 1);
    gc.setForeground(look.colour(Look.Role.FAINT_INK));
    TileMap map = board.sheet().map();
    int count = level ? map.width() : map.height();
    int room = level ? gc.stringExtent(count + " ").x : gc.getFontMetrics().getHeight();
    int step = Arrays.stream(STEPS).filter(cells -> cells * size >= room).findFirst().orElse(count);
    for (int index = 0; index < count; index += step) {
      int middle = start + index * size + size / 2;
      String number = String.valueOf(index);
      var extent = gc.stringExtent(number);
      fill(gc, middle, 1, depth - 3, 3);
      gc.drawString(
          number,
          level ? middle - extent.x / 2 : Math.max(0, depth - 5 - extent.x),
          level ? 0 : middle - extent.y / 2,
          true);
    }
  }

  private void fill(GC gc, int along, int length, int across, int depth) {
    if (level) {
      gc.fillRectangle(along, across, length, depth);
    } else {
      gc.fillRectangle(across, along, depth, length);
    }
  }
}

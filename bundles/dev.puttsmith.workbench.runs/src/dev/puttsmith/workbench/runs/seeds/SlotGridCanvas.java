package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.PieceArrangement;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import dev.puttsmith.workbench.widgets.drawing.ThumbnailPainter;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The grid of pieces that are laid by hand, with sides that do not match in red. */
final class SlotGridCanvas {
  private static final int MARGIN = 6;
  private static final int LARGEST_TILE = 32;

  private final Canvas canvas;
  private final UiTheme look;
  private final Consumer<Cell> choose;
  private PieceArrangement grid = PieceArrangement.empty(1, 1, 1);
  private Optional<Hole> hole = Optional.empty();
  private List<Cell> unmatched = List.of();
  private Cell chosen = new Cell(0, 0);

  /** Enter asks for the candidates, and Delete empties the slot. */
  SlotGridCanvas(
      Composite parent, UiTheme look, Consumer<Cell> choose, Runnable enter, Runnable delete) {
    this.look = look;
    this.choose = choose;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
    UiBinding.bind(canvas, () -> look.colour(Role.PAPER), canvas::setBackground);
    canvas.addListener(SWT.Paint, event -> paint(new ChartPainter(event.gc, look)));
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
    canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
    canvas.addListener(
        SWT.KeyDown,
        event -> {
          switch (event.keyCode) {
            case SWT.ARROW_UP -> step(Direction.UP, event);
            case SWT.ARROW_RIGHT -> step(Direction.RIGHT, event);
            case SWT.ARROW_DOWN -> step(Direction.DOWN, event);
            case SWT.ARROW_LEFT -> step(Direction.LEFT, event);
            case SWT.CR, SWT.KEYPAD_CR -> enter.run();
            case SWT.DEL, SWT.BS -> delete.run();
            default -> event.doit = true;
          }
        });
  }

  Canvas control() {
    return canvas;
  }

  /** Shows the pieces, with the devices that were scattered on them if that has been done. */
  void show(CheckedLayout laid, Optional<Hole> furnished, Cell slot) {
    grid = laid.grid();
    chosen = slot;
    hole = furnished.or(() -> Optional.of(grid.toHole("")));
    unmatched = laid.unmatched();
    canvas.redraw();
  }

  private void step(Direction way, Event event) {
    event.doit = false;
    Optional.of(chosen.step(way)).filter(grid::contains).ifPresent(choose);
  }

  private void press(Event event) {
    canvas.setFocus();
    Rectangle first = boxOf(new Cell(0, 0), grid.side());
    Cell slot =
        new Cell(
            Math.floorDiv(event.x - first.x, first.width),
            Math.floorDiv(event.y - first.y, first.height));
    Optional.of(slot).filter(grid::contains).ifPresent(choose);
  }

  private void paint(ChartPainter painter) {
    GC gc = painter.gc();
    gc.setBackground(look.colour(Role.PAPER));
    Rectangle last = boxOf(new Cell(grid.columns() - 1, grid.rows() - 1), grid.side());
    Rectangle map = boxOf(new Cell(0, 0), grid.side()).union(last);
    int rim = last.width / grid.side() / 5 + 1;
    Rectangle area =
        new Rectangle(map.x - rim, map.y - rim, map.width + 2 * rim, map.height + 2 * rim);
    hole.ifPresent(shown -> ThumbnailPainter.paint(gc, shown, area));
    gc.setLineWidth(1);
    gc.setForeground(look.colour(Role.LINE));
    for (int slot = 0; slot < grid.slots().size(); slot++) {
      gc.drawRectangle(boxOf(new Cell(slot % grid.columns(), slot / grid.columns()), grid.side()));
    }
    gc.setLineWidth(canvas.isFocusControl() ? 3 : 2);
    gc.setForeground(look.colour(Role.ACCENT));
    gc.drawRectangle(boxOf(chosen, grid.side()));
    for (Cell cell : unmatched) {
      Rectangle box = boxOf(cell, 1);
      painter.box(look.colour(Role.ERROR), box.x - 1, box.y - 1, box.width + 2, box.height + 2);
    }
  }

  /** Where a square of so many tiles lies, counted in such squares. */
  private Rectangle boxOf(Cell square, int tiles) {
    Rectangle area = canvas.getClientArea();
    int columns = grid.columns() * grid.side();
    int rows = grid.rows() * grid.side();
    int tile =
        Math.max(
            1,
            Math.min(
                LARGEST_TILE,
                Math.min((area.width - MARGIN) / columns, (area.height - MARGIN) / rows)));
    return new Rectangle(
        (area.width - columns * tile) / 2 + square.column() * tiles * tile,
        (area.height - rows * tile) / 2 + square.row() * tiles * tile,
        tiles * tile,
        tiles * tile);
  }
}

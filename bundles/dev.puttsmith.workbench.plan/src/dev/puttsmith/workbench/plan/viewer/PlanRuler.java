package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Numbers the columns or the rows, as the language counts them, or else the metres. */
public final class PlanRuler {
  private static final int[] STEPS = {1, 2, 5, 10, 20, 50, 100};

  /** From so many pixels on, a metre is cut into tenths. */
  private static final int LEAST_DIVIDED = 40;

  private final Canvas canvas;
  private final boolean level;
  private final UiTheme look;
  private final int rowsWidth;
  private MeasureSystem units = MeasureSystem.METRES;

  /** The level one spans the corner above the upright one too. */
  public PlanRuler(Composite parent, boolean level, Font font, UiTheme look) {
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

  /** What it counts where it would count metres. */
  public void showIn(MeasureSystem wanted) {
    units = wanted;
    canvas.redraw();
  }

  /** Marks the cursor's cell too. */
  public void bind(
      ZoomController zoomController, Supplier<CellArea> map, Supplier<Optional<Cell>> cursor) {
    zoomController.onPan(canvas::redraw);
    UiBinding.bind(
        canvas,
        () -> List.of(zoomController.grid(), map.get(), cursor.get(), look.dark().getValue()),
        any -> canvas.redraw());
    canvas.addPaintListener(event -> paint(event.gc, zoomController, map.get(), cursor.get()));
  }

  private void paint(GC gc, ZoomController zoomController, CellArea map, Optional<Cell> cursor) {
    var area = canvas.getClientArea();
    gc.setBackground(look.colour(UiTheme.Role.PANEL));
    gc.fillRectangle(area);
    int size = zoomController.grid().size();
    int start = level ? rowsWidth - zoomController.origin().x : -zoomController.origin().y;
    int depth = level ? area.height : area.width;
    if (level && zoomController.inMetres()) {
      gc.setForeground(look.colour(UiTheme.Role.FAINT_INK));
      gc.drawString(units.symbol(), 4, 0, true);
    }
    gc.setClipping(level ? rowsWidth : 0, 0, area.width, area.height);
    gc.setBackground(look.colour(UiTheme.Role.HIGHLIGHT));
    cursor
        .map(cell -> level ? cell.column() : cell.row())
        .ifPresent(index -> fill(gc, start + index * size, size, 0, depth));
    gc.setBackground(look.colour(UiTheme.Role.LINE));
    fill(gc, 0, Math.max(area.width, area.height), depth - 1, 1);
    gc.setForeground(look.colour(UiTheme.Role.FAINT_INK));
    paintNumbers(gc, zoomController, start, depth, level ? map.width() : map.height());
  }

  /** Cells are numbered as far as the map goes, and metres all through the view. */
  private void paintNumbers(GC gc, ZoomController zoomController, int start, int depth, int count) {
    var area = canvas.getClientArea();
    double size = zoomController.grid().size() * (zoomController.inMetres() ? units.metres() : 1);
    int zero = start + zoomController.grid().size() / 2;
    int first = zoomController.inMetres() ? (int) Math.floor(-zero / size) - 1 : 0;
    int end =
        zoomController.inMetres()
            ? first + 3 + (int) (Math.max(area.width, area.height) / size)
            : count;
    int room =
        level
            ? gc.stringExtent(Math.max(end, -10 * first) + " ").x
            : gc.getFontMetrics().getHeight();
    int step =
        Arrays.stream(STEPS)
            .filter(cells -> cells * size >= room)
            .findFirst()
            .orElse(Math.max(1, end - first));
    int parts =
        zoomController.inMetres() && size >= LEAST_DIVIDED
            ? (units == MeasureSystem.FEET ? 12 : 10)
            : 1;
    for (int index = first - Math.floorMod(first, step); index < end; index += step) {
      int middle = zero + (int) Math.round(index * size);
      String number = String.valueOf(index);
      var extent = gc.stringExtent(number);
      fill(gc, middle, 1, depth - 3, 3);
      for (int part = 1; part < parts; part++) {
        fill(gc, middle + (int) (part * size / parts), 1, depth - 3, 3);
      }
      if (parts > 1) {
        fill(gc, middle, 1, depth - 6, 6);
      }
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

  /** The font of rulers and captions, which lives as long as its owner. */
  public static Font smallFont(Control owner) {
    FontData face = owner.getFont().getFontData()[0];
    face.setHeight(Math.round(face.getHeight() * 0.82f));
    Font font = new Font(owner.getDisplay(), face);
    owner.addListener(SWT.Dispose, event -> font.dispose());
    return font;
  }
}

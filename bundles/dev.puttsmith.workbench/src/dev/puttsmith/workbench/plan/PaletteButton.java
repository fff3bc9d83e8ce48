package dev.puttsmith.workbench.plan;

import dev.puttsmith.workbench.drawing.TileColours;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Watch;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * A flat button, far smaller than the system's own, so that all tools and tiles fit beside the map.
 * It leaves the keyboard with the map; each has a key of its own.
 */
final class PaletteButton {
  /** What is on a button. It is a value, so that only a change repaints. */
  record Face(Image picture, String name, String key, boolean on, boolean enabled) {}

  private static final int PAD = 4;

  private final Canvas canvas;
  private final Look look;
  private Face face;
  private boolean hovered;

  PaletteButton(Composite parent, Look look, String tip, Supplier<Face> faces, Runnable deed) {
    this.look = look;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    canvas.setToolTipText(tip);
    canvas
        .getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = tip));
    Watch.on(canvas, faces, this::show);
    Watch.on(canvas, look.dark()::getValue, dark -> canvas.redraw());
    canvas.addListener(SWT.MouseEnter, event -> hover(true));
    canvas.addListener(SWT.MouseExit, event -> hover(false));
    canvas.addListener(
        SWT.MouseDown,
        event -> {
          if (event.button == 1 && faces.get().enabled()) {
            deed.run();
          }
        });
    canvas.addPaintListener(event -> paint(event.gc));
  }

  Control control() {
    return canvas;
  }

  private void show(Face next) {
    if (!next.equals(face)) {
      face = next;
      canvas.redraw();
    }
  }

  private void hover(boolean over) {
    hovered = over;
    canvas.redraw();
  }

  private void paint(GC gc) {
    var area = canvas.getClientArea();
    Color panel = look.colour(Look.Role.PANEL);
    gc.setBackground(panel);
    gc.fillRectangle(area);
    gc.setAntialias(SWT.ON);
    if (face.on() || hovered && face.enabled()) {
      Color accent = look.colour(Look.Role.ACCENT);
      gc.setBackground(
          face.on()
              ? TileColours.mix(panel, accent, 0.22)
              : TileColours.mix(panel, look.colour(Look.Role.INK), 0.1));
      gc.fillRoundRectangle(0, 0, area.width, area.height, 6, 6);
      if (face.on()) {
        gc.setForeground(accent);
        gc.drawRoundRectangle(0, 0, area.width - 1, area.height - 1, 6, 6);
      }
    }
    var picture = face.picture().getBounds();
    int inset = (area.height - picture.height) / 2;
    gc.setAlpha(face.enabled() ? 255 : 90);
    gc.drawImage(face.picture(), inset, inset);
    var key = gc.stringExtent(face.key());
    int y = (area.height - gc.getFontMetrics().getHeight()) / 2;
    gc.setForeground(look.colour(Look.Role.INK));
    gc.drawString(face.name(), inset + picture.width + PAD, y, true);
    gc.setForeground(look.colour(Look.Role.FAINT_INK));
    gc.drawString(face.key(), area.width - 2 * PAD - key.x / 2, y, true);
  }
}

package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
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
 * It leaves the keyboard with the map; the status line names the one under the pointer.
 */
public final class PaletteButton {
  /** What is on a button. It is a value, so that only a change repaints. */
  public record Appearance(Image picture, String badge, boolean on, boolean enabled) {}

  private final Canvas canvas;
  private final UiTheme look;
  private Appearance face;
  private boolean hovered;

  public PaletteButton(
      Composite parent,
      DiagramViewer viewer,
      UiTheme look,
      String tip,
      Supplier<Appearance> faces,
      Runnable deed) {
    this.look = look;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    canvas.setToolTipText(UiTexts.literal(tip));
    canvas
        .getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = tip));
    UiBinding.bind(canvas, faces, this::show);
    UiBinding.bind(canvas, look.dark()::getValue, dark -> canvas.redraw());
    canvas.addListener(SWT.MouseEnter, event -> hover(true));
    canvas.addListener(SWT.MouseExit, event -> hover(false));
    canvas.addListener(SWT.MouseEnter, event -> viewer.showStatus(tip.replace("\n", ": ")));
    canvas.addListener(SWT.MouseExit, event -> viewer.showStatus(""));
    canvas.addListener(
        SWT.MouseDown,
        event -> {
          if (event.button == 1 && faces.get().enabled()) {
            viewer.canvas().setFocus();
            deed.run();
          }
        });
    canvas.addPaintListener(event -> paint(event.gc));
  }

  public Control control() {
    return canvas;
  }

  private void show(Appearance next) {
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
    Color panel = look.colour(UiTheme.Role.PANEL);
    gc.setBackground(panel);
    gc.fillRectangle(area);
    gc.setAntialias(SWT.ON);
    if (face.on() || hovered && face.enabled()) {
      Color accent = look.colour(UiTheme.Role.ACCENT);
      gc.setBackground(
          face.on()
              ? TileColours.mix(panel, accent, 0.22)
              : TileColours.mix(panel, look.colour(UiTheme.Role.INK), 0.1));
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
    if (!face.badge().isEmpty()) {
      var badge = gc.stringExtent(face.badge());
      int x = area.width - badge.x - 2;
      gc.setBackground(panel);
      gc.fillRoundRectangle(x - 1, area.height - badge.y + 2, badge.x + 2, badge.y - 3, 4, 4);
      gc.setForeground(look.colour(UiTheme.Role.INK));
      gc.drawString(face.badge(), x, area.height - badge.y + 1, true);
    }
  }
}

package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.events.PaintEvent;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;

/**
 * Paints the text that stays put over the map: why it is empty or stale, and the overlays' legend.
 */
final class PlanNoticePainter {
  private static final String EMPTY =
      "No hole to show\n\nOpen a .golf file that has one,\nor make one with File › New Hole.";
  private static final String NO_MAP =
      "This hole has no map yet\n\nWrite its rows in the text, as in\nmap {\n  .H.\n  .S.\n}";
  private static final String STALE = "Read-only until the syntax error is fixed";
  private static final Color CARD = TileColours.colour(0x26302c);
  private static final Color CARD_INK = TileColours.colour(0xf2f4f3);
  private static final int PAD = 5;
  private static final int SWATCH = 14;
  private static final int LINE = 20;

  /**
   * All that is to be said.
   *
   * @param instead what takes the place of the map
   * @param most the strokes at the end of the heat scale
   * @param keys the other overlays by name, with their colours
   */
  private record Content(
      Optional<String> instead,
      boolean stale,
      Optional<String> excuse,
      Optional<Integer> most,
      List<Map.Entry<String, Color>> keys) {}

  private final HoleViewer viewer;
  private final Canvas canvas;
  private Content content;

  PlanNoticePainter(HoleViewer viewer, PlanCheckOverlay checkOverlay) {
    this.viewer = viewer;
    canvas = viewer.canvas();
    UiBinding.bind(canvas, () -> wordsFor(checkOverlay), this::show);
    canvas.addPaintListener(this::paint);
  }

  private Content wordsFor(PlanCheckOverlay checkOverlay) {
    Optional<ShownHole> shown = viewer.context().shown();
    ParOverlayData sketch = checkOverlay.parOverlay();
    List<Map.Entry<String, Color>> keys = new ArrayList<>();
    sketch.best().ifPresent(any -> keys.add(Map.entry("Best", ParOverlayData.BEST)));
    sketch.forgiving().ifPresent(any -> keys.add(Map.entry("Forgiving", ParOverlayData.FORGIVING)));
    if (!sketch.skips().isEmpty()) {
      keys.add(Map.entry("Skip", ParOverlayData.SKIP));
    }
    if (!sketch.traps().isEmpty()) {
      keys.add(Map.entry("Trap", ParOverlayData.TRAP));
    }
    return new Content(
        shown.isEmpty()
            ? Optional.of(EMPTY)
            : shown
                .filter(hole -> hole.hole().map().width() == 0 && !viewer.context().isUnconfined())
                .map(any -> NO_MAP),
        shown.filter(ShownHole::stale).isPresent(),
        checkOverlay.unavailableReason().filter(any -> sketch.equals(ParOverlayData.BLANK)),
        sketch.heat().map(HeatMapImage::most),
        keys);
  }

  private void show(Content next) {
    if (!next.equals(content)) {
      content = next;
      // Traps come and go as one paints, and must not make the map jump under the brush.
      boolean routes =
          next.keys().stream()
              .anyMatch(
                  key ->
                      key.getValue() != ParOverlayData.TRAP
                          && key.getValue() != ParOverlayData.SKIP);
      int lines = (routes ? 1 : 0) + (next.most().isPresent() ? 1 : 0);
      viewer.zoomController().reserveBottom(lines * LINE);
      canvas.redraw();
    }
  }

  private void paint(PaintEvent event) {
    GC gc = event.gc;
    var view = canvas.getClientArea();
    gc.setClipping(event.x, event.y, event.width, event.height);
    gc.setFont(canvas.getFont());
    gc.setAlpha(255);
    content
        .instead()
        .ifPresent(
            text -> {
              var extent = gc.textExtent(text);
              gc.setForeground(viewer.look().colour(UiTheme.Role.FAINT_INK));
              gc.drawText(text, (view.width - extent.x) / 2, (view.height - extent.y) / 2, true);
            });
    if (content.stale()) {
      gc.setBackground(canvas.getBackground());
      gc.setAlpha(130);
      gc.fillRectangle(view);
      caption(gc, STALE, PAD, 0);
    }
    int line = gc.getFontMetrics().getHeight() + PAD;
    int y = view.height - line - 2;
    if (!content.keys().isEmpty()) {
      paintKeys(gc, y);
      y -= line + 1;
    }
    if (content.most().isPresent()) {
      paintScale(gc, y, content.most().get());
    } else if (content.excuse().isPresent()) {
      caption(gc, content.excuse().get(), y, 0);
    }
  }

  private void paintKeys(GC gc, int y) {
    int x = 2;
    for (Map.Entry<String, Color> key : content.keys()) {
      int end = caption(gc, key.getKey(), x, y, SWATCH + PAD);
      int middle = y + (gc.getFontMetrics().getHeight() + PAD) / 2;
      gc.setForeground(key.getValue());
      gc.setLineWidth(2);
      if (key.getValue() == ParOverlayData.TRAP) {
        gc.drawLine(end, middle - PAD, end + 2 * PAD, middle + PAD);
        gc.drawLine(end, middle + PAD, end + 2 * PAD, middle - PAD);
      } else {
        gc.drawLine(end, middle, end + SWATCH, middle);
      }
      x = end + SWATCH + PAD + 1;
    }
  }

  private void paintScale(GC gc, int y, int most) {
    int length = 5 * SWATCH;
    String last = String.valueOf(most);
    int x =
        caption(gc, ParOverlay.HEAT.label() + "  1", y, length + gc.stringExtent(last).x + 2 * PAD);
    for (int step = 0; step < length; step++) {
      gc.setBackground(HeatMapImage.colourAt((double) step / length));
      gc.fillRectangle(x + step, y + PAD, 1, gc.getFontMetrics().getHeight() - PAD);
    }
    gc.drawString(last, x + length + PAD, y + PAD / 2, true);
  }

  private static int caption(GC gc, String text, int y, int room) {
    return caption(gc, text, 2, y, room);
  }

  /** Text on a dark card, with so much room after it. Returns where that room starts. */
  private static int caption(GC gc, String text, int x, int y, int room) {
    var extent = gc.stringExtent(text);
    gc.setBackground(CARD);
    gc.setAlpha(225);
    gc.fillRoundRectangle(x, y, extent.x + 2 * PAD + room, extent.y + PAD, 6, 6);
    gc.setAlpha(255);
    gc.setForeground(CARD_INK);
    gc.drawString(text, x + PAD, y + PAD / 2, true);
    return x + extent.x + 2 * PAD;
  }
}

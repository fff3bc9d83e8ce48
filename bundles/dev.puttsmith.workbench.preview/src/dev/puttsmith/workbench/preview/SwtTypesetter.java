package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.runs.WheelOffer;
import dev.puttsmith.render.AlphaMask;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/**
 * Has the system draw white on black at the screen's own resolution, and uses the result as a
 * stencil.
 */
final class SwtTypesetter implements HudTypesetter {
  private static final int MOST_KEPT = 200;

  private final Control owner;
  private final Display display;
  private final ResourceManager fonts;
  private final Map<List<Object>, SizedStencil> kept = new HashMap<>();

  SwtTypesetter(Control owner) {
    this.owner = owner;
    display = owner.getDisplay();
    fonts = JFaceResources.managerFor(owner);
  }

  @Override
  public SizedStencil words(String words, TextStyle style, int width, int lines) {
    return cached(
        List.of(words, style, width, lines, zoom()), () -> layOut(words, style, width, lines));
  }

  @Override
  public SizedStencil star(int size) {
    int[] points = new int[20];
    for (int corner = 0; corner < 10; corner++) {
      double reach = size * (corner % 2 == 0 ? 0.44 : 0.22);
      points[2 * corner] = (int) Math.round(size * 0.5 + reach * Math.sin(corner * Math.PI / 5));
      points[2 * corner + 1] =
          (int) Math.round(size * 0.53 - reach * Math.cos(corner * Math.PI / 5));
    }
    Consumer<GC> star =
        gc -> {
          gc.setAntialias(SWT.ON);
          gc.setLineJoin(SWT.JOIN_ROUND);
          gc.setLineWidth(size / 10);
          gc.setBackground(gc.getForeground());
          gc.fillPolygon(points);
          gc.drawPolygon(points);
        };
    return cached(List.of(size, zoom()), () -> rasterize(size, size, star));
  }

  @Override
  public SizedStencil sectors(int size, List<WheelOffer.Slice> slices) {
    Consumer<GC> sectors =
        gc -> {
          gc.setAntialias(SWT.ON);
          gc.setBackground(gc.getForeground());
          for (WheelOffer.Slice slice : slices) {
            int from = (int) Math.round(360 * slice.from());
            gc.fillArc(0, 0, size, size, 90 - from, from - (int) Math.round(360 * slice.to()));
          }
        };
    return cached(List.of(size, slices, zoom()), () -> rasterize(size, size, sectors));
  }

  private SizedStencil cached(List<Object> key, Supplier<SizedStencil> make) {
    if (kept.size() > MOST_KEPT) {
      kept.clear();
    }
    return kept.computeIfAbsent(key, missing -> make.get());
  }

  private SizedStencil layOut(String words, TextStyle style, int width, int lines) {
    TextLayout layout = new TextLayout(display);
    try {
      layout.setFont(font(style));
      layout.setAlignment(SWT.CENTER);
      layout.setWidth(Math.max(1, width));
      layout.setText(words);
      int end = layout.getLineOffsets()[Math.min(lines, layout.getLineCount())];
      while (layout.getLineCount() > lines && end > 0) {
        end = words.offsetByCodePoints(end, -1);
        layout.setText(words.substring(0, end).stripTrailing() + "…");
      }
      Rectangle box = layout.getLineBounds(0);
      for (int line = 1; line < layout.getLineCount(); line++) {
        box.add(layout.getLineBounds(line));
      }
      return rasterize(box.width + 2, box.height, gc -> layout.draw(gc, 1 - box.x, 0));
    } finally {
      layout.dispose();
    }
  }

  private Font font(TextStyle style) {
    Font system = display.getSystemFont();
    int height = (int) Math.round(system.getFontData()[0].getHeight() * style.size());
    return fonts.create(
        FontDescriptor.createFrom(system)
            .setHeight(height)
            .setStyle(style.bold() ? SWT.BOLD : SWT.NORMAL));
  }

  private SizedStencil rasterize(int width, int height, Consumer<GC> drawing) {
    Image image =
        new Image(
            display,
            (gc, across, down) -> {
              gc.setBackground(display.getSystemColor(SWT.COLOR_BLACK));
              gc.fillRectangle(0, 0, across, down);
              gc.setForeground(display.getSystemColor(SWT.COLOR_WHITE));
              drawing.accept(gc);
            },
            width,
            Math.max(1, height));
    ImageData pixels = image.getImageData(zoom());
    image.dispose();
    byte[] coverage = new byte[pixels.width * pixels.height];
    for (int i = 0; i < coverage.length; i++) {
      RGB ink = pixels.palette.getRGB(pixels.getPixel(i % pixels.width, i / pixels.width));
      coverage[i] = (byte) ((ink.red + ink.green + ink.blue) / 3);
    }
    return new SizedStencil(new AlphaMask(pixels.width, pixels.height, coverage), width, height);
  }

  private int zoom() {
    return PreviewCanvas.zoomOf(owner);
  }
}

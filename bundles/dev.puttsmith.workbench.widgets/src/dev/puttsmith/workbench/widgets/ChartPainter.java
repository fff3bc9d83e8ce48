package dev.puttsmith.workbench.widgets;

import dev.puttsmith.workbench.widgets.UiTheme.Role;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;

/** Draws the text and shapes of the par charts in the theme's colours. */
public record ChartPainter(GC gc, UiTheme look) {
  public ChartPainter {
    gc.setAntialias(SWT.ON);
  }

  public static Color colour(int rgb) {
    return new Color(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
  }

  public int lineHeight() {
    return gc.getFontMetrics().getHeight();
  }

  public int widthOf(String text) {
    return gc.stringExtent(text).x;
  }

  /** Writes from the left, and returns where the text ends. */
  public int write(String text, Role ink, int x, int y) {
    gc.setForeground(look.colour(ink));
    gc.drawString(text, x, y, true);
    return x + widthOf(text);
  }

  public void writeCentred(String text, Role ink, double middle, int y) {
    write(text, ink, (int) Math.round(middle - widthOf(text) / 2.0), y);
  }

  /** As much of a text as fits in a width. */
  public String fitted(String text, int width) {
    String shown = text;
    for (int end = text.length(); end > 0 && widthOf(shown) > width; ) {
      end = text.offsetByCodePoints(end, -1);
      shown = end == 0 ? "" : text.substring(0, end).stripTrailing() + "…";
    }
    return shown;
  }

  public void horizontalLine(int left, int right, int y) {
    box(look.colour(Role.LINE), left, y, right - left, 1);
  }

  public void box(Color colour, double x, double y, double width, double height) {
    gc.setBackground(colour);
    int top = (int) Math.round(y);
    gc.fillRectangle(
        (int) Math.round(x), top, (int) Math.round(width), (int) Math.round(y + height) - top);
  }

  public void dot(Color colour, int x, int y, int radius) {
    gc.setBackground(colour);
    gc.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}

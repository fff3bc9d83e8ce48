package dev.puttsmith.workbench.widgets.drawing;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;

/** Draws smooth shapes in a square whose corners are (0, 0) and (1, 1), whatever its real size. */
final class UnitSquarePainter {
  private final GC gc;
  private final int size;

  UnitSquarePainter(GC gc, int size) {
    this.gc = gc;
    this.size = size;
    gc.setAntialias(SWT.ON);
  }

  void fillAll(Color colour) {
    gc.setBackground(colour);
    gc.fillRectangle(0, 0, size, size);
  }

  /** A rectangle whose edges lie on whole pixels, so that they stay sharp. */
  void box(Color colour, double left, double top, double right, double bottom) {
    int x = Math.round(px(left));
    int y = Math.round(px(top));
    gc.setBackground(colour);
    gc.fillRectangle(
        x, y, Math.max(1, Math.round(px(right)) - x), Math.max(1, Math.round(px(bottom)) - y));
  }

  void disc(Color colour, double x, double y, double radius) {
    fill(
        colour,
        path ->
            path.addArc(px(x - radius), px(y - radius), px(2 * radius), px(2 * radius), 0, 360));
  }

  void polygon(Color colour, double... xy) {
    fill(colour, path -> trace(path, xy));
  }

  void line(Color colour, double width, double... xy) {
    stroke(colour, width, path -> trace(path, xy));
  }

  /** One crest and one trough. */
  void wave(Color colour, double width, double left, double right, double y) {
    double middle = (left + right) / 2;
    double swell = (right - left) / 4;
    stroke(
        colour,
        width,
        path -> {
          path.moveTo(px(left), px(y));
          path.quadTo(px(left + swell), px(y - swell), px(middle), px(y));
          path.quadTo(px(right - swell), px(y + swell), px(right), px(y));
        });
  }

  /** Bold text in the middle of the square. */
  void letter(Color colour, double height, String text) {
    FontData face = gc.getDevice().getSystemFont().getFontData()[0];
    int points = Math.max(1, Math.round(px(height) * 0.75f));
    Font font = new Font(gc.getDevice(), face.getName(), points, SWT.BOLD);
    gc.setFont(font);
    gc.setForeground(colour);
    var extent = gc.stringExtent(text);
    gc.drawString(text, (size - extent.x + 1) / 2, (size - extent.y) / 2, true);
    gc.setFont(null);
    font.dispose();
  }

  private void trace(Path path, double[] xy) {
    path.moveTo(px(xy[0]), px(xy[1]));
    for (int i = 2; i < xy.length; i += 2) {
      path.lineTo(px(xy[i]), px(xy[i + 1]));
    }
  }

  private void fill(Color colour, Consumer<Path> shape) {
    gc.setBackground(colour);
    draw(shape, gc::fillPath);
  }

  private void stroke(Color colour, double width, Consumer<Path> shape) {
    gc.setForeground(colour);
    gc.setLineAttributes(new LineAttributes(Math.max(1, px(width)), SWT.CAP_ROUND, SWT.JOIN_ROUND));
    draw(shape, gc::drawPath);
  }

  private void draw(Consumer<Path> shape, Consumer<Path> ink) {
    Path path = new Path(gc.getDevice());
    shape.accept(path);
    ink.accept(path);
    path.dispose();
  }

  private float px(double share) {
    return (float) (share * size);
  }
}

package dev.puttsmith.workbench.text;

import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import org.eclipse.jface.text.source.AnnotationPainter.IDrawingStrategy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** What is drawn over the text for an annotation. */
final class AnnotationDrawingStrategies {
  private static final int NARROWEST = 6;

  private interface Stroke {
    void draw(GC gc, StyledText widget, int offset, int length);
  }

  private AnnotationDrawingStrategies() {}

  /** A wavy line. A boxed one marks a single tile, whose own colour could swallow the line. */
  static IDrawingStrategy squiggle(UiTheme look, Role role) {
    return strategy(
        look,
        role,
        (gc, widget, offset, length) -> {
          Rectangle bounds = boundsOf(widget, offset, length);
          int width = Math.max(bounds.width, NARROWEST);
          int[] points = new int[2 * (width / 2 + 1)];
          for (int i = 0; i < points.length; i += 2) {
            points[i] = bounds.x + i;
            points[i + 1] = bounds.y + bounds.height - 1 - i % 4;
          }
          gc.drawPolyline(points);
          if (length == 1) {
            gc.drawRectangle(bounds.x, bounds.y, bounds.width - 1, bounds.height - 1);
          }
        });
  }

  static IDrawingStrategy box(UiTheme look) {
    return strategy(
        look,
        Role.ACCENT,
        (gc, widget, offset, length) -> {
          Rectangle bounds = boundsOf(widget, offset, length);
          gc.drawRectangle(bounds.x, bounds.y, Math.max(bounds.width - 1, 0), bounds.height - 1);
        });
  }

  /** Three dots after the line that stands for a folded block. */
  static IDrawingStrategy ellipsis(UiTheme look) {
    return strategy(
        look,
        Role.FAINT_INK,
        (gc, widget, offset, length) -> {
          int line = widget.getLineAtOffset(offset);
          Point end =
              widget.getLocationAtOffset(
                  widget.getOffsetAtLine(line) + widget.getLine(line).length());
          int middle = end.y + widget.getLineHeight() / 2;
          gc.drawRoundRectangle(end.x + 6, middle - 5, 21, 10, 6, 6);
          for (int x = end.x + 11; x < end.x + 24; x += 5) {
            gc.drawRectangle(x, middle, 1, 1);
          }
        });
  }

  static Rectangle boundsOf(StyledText widget, int offset, int length) {
    Point start = widget.getLocationAtOffset(offset);
    int end = widget.getLocationAtOffset(offset + length).x;
    return new Rectangle(start.x, start.y, Math.max(0, end - start.x), widget.getLineHeight());
  }

  private static IDrawingStrategy strategy(UiTheme look, Role role, Stroke stroke) {
    return (annotation, gc, widget, offset, length, colour) -> {
      if (gc == null) {
        widget.redraw(
            0,
            widget.getLinePixel(widget.getLineAtOffset(Math.min(offset, widget.getCharCount()))),
            widget.getClientArea().width,
            widget.getLineHeight(),
            false);
      } else {
        gc.setForeground(look.colour(role));
        gc.setLineWidth(1);
        gc.setLineStyle(SWT.LINE_SOLID);
        stroke.draw(gc, widget, offset, length);
      }
    };
  }
}

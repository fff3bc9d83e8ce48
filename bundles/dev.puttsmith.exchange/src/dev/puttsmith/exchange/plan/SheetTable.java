package dev.puttsmith.exchange.plan;

import dev.puttsmith.physics.Point;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headings, rows and paragraphs, one below the other from the origin. */
final class SheetTable {
  static final double ROW = 4.4;

  private final SheetCanvas canvas = new SheetCanvas();
  private final double width;
  private double filled;

  SheetTable(double width) {
    this.width = width;
  }

  void heading(String text) {
    filled += filled == 0 ? 3 : 8;
    canvas
        .add(SheetText.of(SheetText.Style.HEADING, 0, filled, text).within(width))
        .line(new Point(0, filled + 1.6), new Point(width, filled + 1.6));
    filled += 1.2;
  }

  /**
   * A row of a table.
   *
   * @param edges where each cell ends; one that is not above 0 says instead where a text begins
   */
  void row(SheetText.Style style, double[] edges, String... cells) {
    filled += ROW;
    for (int i = 0; i < cells.length; i++) {
      SheetText text = SheetText.of(style, Math.abs(edges[i]), filled, cells[i]);
      if (edges[i] > 0) {
        canvas.add(
            text.ending().within(i > 0 && edges[i - 1] > 0 ? edges[i] - edges[i - 1] : width));
      } else {
        canvas.add(
            text.within(
                (i + 1 < cells.length
                        ? Math.abs(edges[i + 1])
                            - (edges[i + 1] > 0 ? 1.4 * cells[i + 1].length() : 0)
                        : width)
                    + edges[i]));
      }
    }
  }

  void paragraph(String text) {
    int letters = (int) (width / 1.35);
    Matcher lines =
        Pattern.compile("(?s)\\S.{0,%d}(?=\\s|$)|\\S{%1$d}".formatted(letters)).matcher(text);
    filled += 1;
    while (lines.find()) {
      filled += 3.8;
      canvas.add(SheetText.of(SheetText.Style.PLAIN, 0, filled, lines.group()).within(1.1 * width));
    }
  }

  /** It shrinks if it is higher than the room. */
  void placeOn(SheetCanvas paper, Point corner, double room) {
    paper.add(canvas, corner, Math.min(1, room / Math.max(1, filled)));
  }
}

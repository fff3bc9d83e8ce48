package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.Resources;
import dev.puttsmith.exchange.svg.Tag;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An A3 sheet: a frame, room for drawings, and a column of tables over the title block. */
final class Sheet {
  static final Bounds FRAME = new Bounds(8, 8, 412, 289);
  static final double COLUMN = 338;

  private static final double INSET = 4;
  private static final double TITLE_BLOCK = 237;
  private static final double ROW = 4.8;
  private static final int BAR_STEPS = 5;

  private final Tag column = new Tag("g");
  private double filled;

  /** A whole file, which prints at this size in millimetres. */
  static String file(String title, double width, double height, Tag... content) {
    Tag svg =
        new Tag("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("width", Tag.numbers(width) + "mm")
            .set("height", Tag.numbers(height) + "mm")
            .set("viewBox", Tag.numbers(0, 0, width, height))
            .tip(title)
            .add(
                new Tag("style").text(Resources.text(Sheet.class, "sheet.css")),
                Tag.rect("paper", 0, 0, width, height))
            .add(content);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + svg + "\n";
  }

  void heading(String text) {
    filled += filled == 0 ? 3 : 8;
    column.add(
        Tag.label("heading", 0, filled, text),
        Pen.line("thin", 0, filled + 1.6, width(), filled + 1.6));
    filled += 1.2;
  }

  /**
   * A row of a table.
   *
   * @param edges where each cell ends; one that is negative says instead where a text begins
   */
  void row(String styleClass, double[] edges, String... cells) {
    filled += ROW;
    for (int i = 0; i < cells.length; i++) {
      double room =
          (i + 1 < cells.length ? Math.abs(edges[i + 1]) - (edges[i + 1] > 0 ? 7 : 0) : width())
              + edges[i];
      column.add(
          edges[i] > 0
              ? Tag.label(styleClass + " end", edges[i], filled, cells[i])
              : Pen.fitted(styleClass, new Point(-edges[i], filled), cells[i], 2.6, room));
    }
  }

  void paragraph(String text) {
    Matcher lines = Pattern.compile("(?s)\\S.{0,46}(?=\\s|$)|\\S{47}").matcher(text);
    filled += 1;
    while (lines.find()) {
      filled += 3.8;
      column.add(Tag.label("plain", 0, filled, lines.group()));
    }
  }

  String svg(String course, String title, int number, View view, Tag... drawings) {
    double left = COLUMN + INSET;
    double squeeze = Math.min(1, (TITLE_BLOCK - FRAME.top() - 2 * INSET) / filled);
    column.set(
        "transform",
        "translate("
            + Tag.numbers(left, FRAME.top() + INSET)
            + ") scale("
            + Tag.numbers(squeeze)
            + ")");
    return file(
        course + ": " + title,
        420,
        297,
        new Tag("g").add(drawings),
        column,
        Pen.box("frame", FRAME),
        Pen.line("frame", COLUMN, FRAME.top(), COLUMN, FRAME.bottom()),
        scaleBar(view, new Point(left, TITLE_BLOCK + 5)),
        Tag.rect("band", COLUMN, 253, FRAME.right() - COLUMN, 24),
        Pen.fitted("pale", new Point(left, 262), course, 3.6, width()),
        Pen.fitted("pale title", new Point(left, 271), title, 6, width()),
        Tag.label("plain", left, 284, "Scale 1:" + view.scale() + " at A3. In metres."),
        Tag.label("strong end", left + width(), 284, "Sheet " + number));
  }

  private static double width() {
    return FRAME.right() - COLUMN - 2 * INSET;
  }

  private static Tag scaleBar(View view, Point at) {
    double step = View.round(view.metres(5));
    Tag bar = new Tag("g", "scale-bar");
    for (int i = 0; i <= BAR_STEPS; i++) {
      double x = at.x() + 1 + view.length(i * step);
      if (i < BAR_STEPS) {
        bar.add(Tag.rect(i % 2 == 0 ? "inked" : "blank", x, at.y(), view.length(step), 1.6));
      }
      bar.add(
          Tag.label(
              "small middle", x, at.y() + 5, Tag.numbers(i * step) + (i == BAR_STEPS ? " m" : "")));
    }
    return bar;
  }
}

package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.ClasspathResources;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An A3 sheet: a frame, room for drawings, and a column of tables over the title block. */
final class DrawingSheet {
  static final Bounds FRAME = new Bounds(8, 8, 412, 289);
  static final double COLUMN = 338;

  private static final double INSET = 4;
  private static final double TITLE_BLOCK = 237;
  private static final double ROW = 4.8;
  private static final int BAR_STEPS = 5;

  private final XmlElement column = new XmlElement("g");
  private double filled;

  /** A whole file, which prints at this size in millimetres. */
  static String file(String title, double width, double height, XmlElement... content) {
    XmlElement svg =
        new XmlElement("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
            .set("width", XmlElement.numbers(width) + "mm")
            .set("height", XmlElement.numbers(height) + "mm")
            .set("viewBox", XmlElement.numbers(0, 0, width, height))
            .add(SvgElements.tip(title))
            .add(
                new XmlElement("style")
                    .text(ClasspathResources.text(DrawingSheet.class, "sheet.css")),
                SvgElements.rect("paper", 0, 0, width, height))
            .add(content);
    return svg.document();
  }

  void heading(String text) {
    filled += filled == 0 ? 3 : 8;
    column.add(
        SvgElements.label("heading", 0, filled, text),
        DrawingPrimitives.line("thin", 0, filled + 1.6, width(), filled + 1.6));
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
              ? SvgElements.label(styleClass + " end", edges[i], filled, cells[i])
              : DrawingPrimitives.fitted(
                  styleClass, new Point(-edges[i], filled), cells[i], 2.6, room));
    }
  }

  void paragraph(String text) {
    Matcher lines = Pattern.compile("(?s)\\S.{0,46}(?=\\s|$)|\\S{47}").matcher(text);
    filled += 1;
    while (lines.find()) {
      filled += 3.8;
      column.add(SvgElements.label("plain", 0, filled, lines.group()));
    }
  }

  String svg(String course, String title, int number, PaperTransform view, XmlElement... drawings) {
    double left = COLUMN + INSET;
    double squeeze = Math.min(1, (TITLE_BLOCK - FRAME.top() - 2 * INSET) / filled);
    column.set(
        "transform",
        "translate("
            + XmlElement.numbers(left, FRAME.top() + INSET)
            + ") scale("
            + XmlElement.numbers(squeeze)
            + ")");
    return file(
        course + ": " + title,
        420,
        297,
        new XmlElement("g").add(drawings),
        column,
        DrawingPrimitives.box("frame", FRAME),
        DrawingPrimitives.line("frame", COLUMN, FRAME.top(), COLUMN, FRAME.bottom()),
        scaleBar(view, new Point(left, TITLE_BLOCK + 5)),
        SvgElements.rect("band", COLUMN, 253, FRAME.right() - COLUMN, 24),
        DrawingPrimitives.fitted("pale", new Point(left, 262), course, 3.6, width()),
        DrawingPrimitives.fitted("pale title", new Point(left, 271), title, 6, width()),
        SvgElements.label("plain", left, 284, "Scale 1:" + view.scale() + " at A3. In metres."),
        SvgElements.label("strong end", left + width(), 284, "Sheet " + number));
  }

  private static double width() {
    return FRAME.right() - COLUMN - 2 * INSET;
  }

  private static XmlElement scaleBar(PaperTransform view, Point at) {
    double step = PaperTransform.round(view.metres(5));
    XmlElement bar = new XmlElement("g", "scale-bar");
    for (int i = 0; i <= BAR_STEPS; i++) {
      double x = at.x() + 1 + view.length(i * step);
      if (i < BAR_STEPS) {
        bar.add(
            SvgElements.rect(i % 2 == 0 ? "inked" : "blank", x, at.y(), view.length(step), 1.6));
      }
      bar.add(
          SvgElements.label(
              "small middle",
              x,
              at.y() + 5,
              XmlElement.numbers(i * step) + (i == BAR_STEPS ? " m" : "")));
    }
    return bar;
  }
}

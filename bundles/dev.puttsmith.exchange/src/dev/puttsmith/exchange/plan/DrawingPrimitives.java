package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** The text and the lines that all drawings use, in millimetres. */
final class DrawingPrimitives {
  static final double HAIRLINE = 0.16;

  /** The width of a letter, over its size; generous, since the reader's font is unknown. */
  private static final double LETTER = 0.56;

  private DrawingPrimitives() {}

  static String figure(double value) {
    return BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_UP).toPlainString();
  }

  static String level(double metres) {
    String size = figure(Math.abs(metres));
    return (size.equals("0.00") ? "±" : metres < 0 ? "−" : "+") + size;
  }

  static XmlElement line(String styleClass, double x, double y, double toX, double toY) {
    return SvgElements.path(
        styleClass, SvgElements.through(List.of(new Point(x, y), new Point(toX, toY))));
  }

  static XmlElement flag(Point foot, double height, ColourTable colours) {
    String pole = SvgElements.through(List.of(foot, foot.plus(0, -height)));
    return coloured(SvgElements.path("flag", pole + "l3.6 1.2l-3.6 1.2"), colours.flag());
  }

  static XmlElement coloured(XmlElement element, Rgba colour) {
    return element.set("style", SvgElements.currentColour(colour.rgb()));
  }

  static XmlElement box(String styleClass, Bounds box) {
    return SvgElements.rect(styleClass, box.left(), box.top(), box.width(), box.height());
  }

  /** A user's text, made smaller if it would not fit. */
  static XmlElement fitted(String styleClass, Point at, String text, double size, double room) {
    double fitting = Math.min(size, room / (LETTER * Math.max(1, text.length())));
    return SvgElements.label(styleClass, at.x(), at.y(), text)
        .set("style", "font-size:" + XmlElement.numbers(fitting) + "px");
  }

  /** Over a pale copy of itself, so that it can be read on anything. */
  static XmlElement haloed(String styleClass, Point at, String text) {
    return new XmlElement("g")
        .add(
            SvgElements.label(styleClass + " halo", at.x(), at.y(), text),
            SvgElements.label(styleClass, at.x(), at.y(), text));
  }

  /** The width of a box above it, and its depth to its left. */
  static XmlElement dimensions(PaperTransform view, Bounds world, double away) {
    Bounds box = view.box(world);
    return new XmlElement("g")
        .add(
            dimension(
                new Point(box.left(), box.top()),
                new Point(box.right(), box.top()),
                away,
                world.width()),
            dimension(
                new Point(box.left(), box.bottom()),
                new Point(box.left(), box.top()),
                away,
                world.height()));
  }

  /** A dimension line, so far to the left of the way from one point to another. */
  static XmlElement dimension(Point from, Point to, double away, double metres) {
    double aim = from.angleTo(to);
    StringBuilder steps =
        new StringBuilder(
            SvgElements.through(
                List.of(from.towards(aim, -1.5, -away), to.towards(aim, 1.5, -away))));
    for (Point end : List.of(from, to)) {
      steps.append(
          SvgElements.through(List.of(end.towards(aim, 0, -1), end.towards(aim, 0, -away - 1.5))));
      steps.append(
          SvgElements.through(
              List.of(end.towards(aim, -1, 1 - away), end.towards(aim, 1, -1 - away))));
    }
    Point middle = new Segment(from, to).middle().towards(aim, 0, -away - 1.2);
    return new XmlElement("g")
        .add(
            SvgElements.path("thin", steps),
            haloed("middle", middle, figure(metres) + " m")
                .set(
                    "transform",
                    "rotate(" + XmlElement.numbers(aim - 90, middle.x(), middle.y()) + ")"));
  }
}

package dev.puttsmith.exchange.svg;

import dev.puttsmith.exchange.MarkupEscaper;
import dev.puttsmith.physics.Point;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** An element of HTML or SVG. All text and all values go through here, and so are escaped. */
public final class MarkupElement {
  private final String name;
  private final StringBuilder attributes = new StringBuilder();
  private final StringBuilder content = new StringBuilder();

  public MarkupElement(String name) {
    this.name = name;
  }

  public MarkupElement(String name, String styleClass) {
    this(name);
    set("class", styleClass);
  }

  public static MarkupElement svg(String styleClass, String label, double... viewBox) {
    return new MarkupElement("svg", styleClass)
        .set("viewBox", numbers(viewBox))
        .set("role", "img")
        .set("aria-label", label);
  }

  public static MarkupElement circle(String styleClass, Point centre, double radius) {
    return new MarkupElement("circle", styleClass)
        .set("cx", centre.x())
        .set("cy", centre.y())
        .set("r", radius);
  }

  public static MarkupElement rect(
      String styleClass, double x, double y, double width, double height) {
    return new MarkupElement("rect", styleClass)
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height);
  }

  public static MarkupElement path(String styleClass, CharSequence steps) {
    return new MarkupElement("path", styleClass).set("d", steps.toString());
  }

  public static MarkupElement label(String styleClass, double x, double y, String text) {
    return new MarkupElement("text", styleClass).set("x", x).set("y", y).text(text);
  }

  /** A path's steps through some points. */
  public static String through(List<Point> points) {
    return points.stream()
        .map(point -> numbers(point.x(), point.y()))
        .collect(Collectors.joining("L", "M", ""));
  }

  /** Numbers as exact as a picture needs them. */
  public static String numbers(double... values) {
    return DoubleStream.of(values)
        .mapToObj(value -> BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP))
        .map(value -> value.stripTrailingZeros().toPlainString())
        .collect(Collectors.joining(" "));
  }

  public MarkupElement set(String attribute, String value) {
    attributes
        .append(' ')
        .append(attribute)
        .append("=\"")
        .append(MarkupEscaper.escaped(value))
        .append('"');
    return this;
  }

  public MarkupElement set(String attribute, double value) {
    return set(attribute, numbers(value));
  }

  /** Sets the colour that the style sheet knows as {@code currentColor}. */
  public MarkupElement coloured(int rgb) {
    return set("style", "color:#" + HexFormat.of().toHexDigits(rgb).substring(2));
  }

  public MarkupElement text(String text) {
    // XML has no way to write most control characters.
    content.append(
        MarkupEscaper.escaped(text.replaceAll("[\\p{Cntrl}\\x{fffe}\\x{ffff}&&[^\\n]]", " ")));
    return this;
  }

  /** What an SVG shape says under the pointer. */
  public MarkupElement tip(String text) {
    return add(new MarkupElement("title").text(text));
  }

  public MarkupElement add(MarkupElement... children) {
    Stream.of(children).forEach(content::append);
    return this;
  }

  @Override
  public String toString() {
    return "<" + name + attributes + ">" + content + "</" + name + ">";
  }
}

package dev.puttsmith.exchange.svg;

import static dev.puttsmith.exchange.xml.XmlElement.numbers;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.physics.Point;
import java.util.HexFormat;
import java.util.List;

/** Elements of SVG that a style sheet colours. */
public final class SvgElements {
  private SvgElements() {}

  public static XmlElement svg(String styleClass, String label, double... viewBox) {
    return new XmlElement("svg", styleClass)
        .set("viewBox", numbers(viewBox))
        .set("role", "img")
        .set("aria-label", label);
  }

  public static XmlElement circle(String styleClass, Point centre, double radius) {
    return new XmlElement("circle", styleClass)
        .set("cx", centre.x())
        .set("cy", centre.y())
        .set("r", radius);
  }

  public static XmlElement rect(
      String styleClass, double x, double y, double width, double height) {
    return new XmlElement("rect", styleClass)
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height);
  }

  public static XmlElement path(String styleClass, CharSequence steps) {
    return new XmlElement("path", styleClass).set("d", steps.toString());
  }

  public static XmlElement label(String styleClass, double x, double y, String text) {
    return new XmlElement("text", styleClass).set("x", x).set("y", y).text(text);
  }

  /** What its parent says under the pointer. */
  public static XmlElement tip(String text) {
    return new XmlElement("title").text(text);
  }

  /** The style that sets what the style sheet knows as {@code currentColor}. */
  public static String currentColour(int rgb) {
    return "color:" + hex(rgb);
  }

  /** A path's steps through some points. */
  public static String through(List<Point> points) {
    return stepsOf(PlanPath.through(points));
  }

  public static String stepsOf(PlanPath path) {
    StringBuilder steps = new StringBuilder();
    for (int i = 0; i < path.steps().size(); i++) {
      PlanPath.Step step = path.steps().get(i);
      if (path.startsRunAt(i)) {
        steps.append('M').append(numbers(step.from().x(), step.from().y()));
      }
      if (step.isArc()) {
        // A radius that is rounded up flattens a half circle; a reader mends one that is too small.
        double radius = step.radius() - (Math.abs(step.turn()) > 179 ? 0.002 : 0);
        steps
            .append('A')
            .append(numbers(radius, radius, 0, 0, step.turn() > 0 ? 1 : 0))
            .append(' ');
      } else {
        steps.append('L');
      }
      steps.append(numbers(step.to().x(), step.to().y()));
    }
    return steps.toString();
  }

  public static String hex(int rgb) {
    return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
  }
}

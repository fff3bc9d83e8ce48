package dev.puttsmith.exchange.svg;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.ShapePainter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.physics.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes shapes as SVG. One painter serves one picture, in which it defines what repeats once. */
public final class SvgPainter implements ShapePainter {
  /** How far below its middle a letter's baseline is, over its height. */
  private static final double BASELINE = 0.35;

  private final String idPrefix;
  private final double pixel;
  private final Map<List<PlanShape>, String> ids = new HashMap<>();
  private XmlElement parent;

  /**
   * Makes a painter that has defined nothing yet.
   *
   * @param idPrefix sets its definitions apart from those of other pictures on a page
   * @param pixel the width of the thinnest line
   */
  public SvgPainter(String idPrefix, double pixel) {
    this.idPrefix = idPrefix;
    this.pixel = pixel;
  }

  public XmlElement group(List<PlanShape> shapes) {
    return paintedInto(new XmlElement("g"), shapes);
  }

  @Override
  public void fill(PlanShape.Filled shape) {
    parent.add(painted(path(shape.path()), "fill", shape.colour()));
  }

  @Override
  public void stroke(PlanShape.Stroked shape) {
    parent.add(
        painted(path(shape.path()), "stroke", shape.colour())
            .set("fill", "none")
            .set("stroke-width", Math.max(shape.width(), shape.leastPixels() * pixel))
            .set("stroke-linecap", shape.roundEnds() ? "round" : "butt"));
  }

  /** Its look is in its own style, which no style sheet's rule for text overrides. */
  @Override
  public void letter(PlanShape.Letter shape) {
    Point foot = shape.centre().plus(0, BASELINE * shape.height());
    String style =
        "font:bold %spx sans-serif;text-anchor:middle;text-rendering:geometricPrecision;fill:%s"
            .formatted(XmlElement.numbers(shape.height()), SvgElements.hex(shape.colour().rgb()));
    parent.add(SvgElements.label("letter", foot.x(), foot.y(), shape.text()).set("style", style));
  }

  @Override
  public void titled(PlanShape.Titled shape) {
    parent.add(
        paintedInto(new XmlElement("g").add(SvgElements.tip(shape.title())), shape.shapes()));
  }

  @Override
  public void repeated(PlanShape.Repeated shape) {
    if (!ids.containsKey(shape.shapes())) {
      String id = idPrefix + "-" + ids.size();
      ids.put(shape.shapes(), id);
      parent.add(new XmlElement("defs").add(group(shape.shapes()).set("id", id)));
    }
    String link = "#" + ids.get(shape.shapes());
    for (Point at : shape.origins()) {
      parent.add(new XmlElement("use").set("xlink:href", link).set("x", at.x()).set("y", at.y()));
    }
  }

  private XmlElement paintedInto(XmlElement group, List<PlanShape> shapes) {
    XmlElement outer = parent;
    parent = group;
    paint(shapes);
    parent = outer;
    return group;
  }

  private static XmlElement path(PlanPath path) {
    return new XmlElement("path").set("d", SvgElements.stepsOf(path));
  }

  private static XmlElement painted(XmlElement element, String property, Rgba colour) {
    element.set(property, SvgElements.hex(colour.rgb()));
    return colour.alpha() == 255 ? element : element.set("opacity", colour.alpha() / 255.0);
  }
}

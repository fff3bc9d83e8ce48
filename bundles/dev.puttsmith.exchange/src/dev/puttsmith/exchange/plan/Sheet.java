package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.svg.SvgPainter;
import dev.puttsmith.exchange.xml.XmlElement;
import java.util.List;

/**
 * A finished sheet of paper. Its size is in millimetres.
 *
 * @param file its name in the export, without an ending
 */
record Sheet(String file, String title, double width, double height, SheetCanvas canvas) {
  /** A whole SVG file, which prints at its size. */
  String svg() {
    XmlElement svg =
        new XmlElement("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
            .set("width", XmlElement.numbers(width) + "mm")
            .set("height", XmlElement.numbers(height) + "mm")
            .set("viewBox", XmlElement.numbers(0, 0, width, height))
            .set("font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif")
            .set("stroke-linejoin", "round")
            .add(
                SvgElements.tip(title),
                SvgElements.rect("paper", 0, 0, width, height).set("fill", "#fff"));
    SvgPainter painter = new SvgPainter("plan", SheetCanvas.HAIRLINE);
    canvas.paint(
        shape -> svg.add(painter.group(List.of(shape))),
        text -> {
          if (text.haloed()) {
            svg.add(
                elementOf(text, Rgba.WHITE)
                    .set("stroke", "#fff")
                    .set("stroke-width", 0.9)
                    .set("opacity", 0.85)
                    .set("aria-hidden", "true"));
          }
          svg.add(elementOf(text, text.style().colour));
        });
    return svg.document();
  }

  private static XmlElement elementOf(SheetText text, Rgba colour) {
    XmlElement element =
        new XmlElement("text")
            .set("x", text.at().x())
            .set("y", text.at().y())
            .set("font-size", text.size())
            .set("fill", SvgElements.hex(colour.rgb()))
            .text(text.text());
    if (text.style().bold) {
      element.set("font-weight", "bold");
    }
    if (text.anchor() > 0) {
      element.set("text-anchor", text.anchor() < 1 ? "middle" : "end");
    }
    return text.angle() == 0
        ? element
        : element.set(
            "transform",
            "rotate(" + XmlElement.numbers(text.angle(), text.at().x(), text.at().y()) + ")");
  }
}

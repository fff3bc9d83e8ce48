package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.xml.XmlElement;
import java.util.Map;

/** Writes Tiled's custom properties, typed by their values. An object or a list becomes JSON. */
final class TiledProperties {
  private TiledProperties() {}

  static XmlElement of(Map<String, ?> values) {
    XmlElement properties = new XmlElement("properties");
    values.forEach((name, value) -> properties.add(property(name, value)));
    return properties;
  }

  private static XmlElement property(String name, Object value) {
    XmlElement property = new XmlElement("property").set("name", name);
    if (value instanceof Number || value instanceof Boolean) {
      return property
          .set(
              "type",
              value instanceof Boolean ? "bool" : value instanceof Integer ? "int" : "float")
          .set("value", JsonFormatter.of(value).strip());
    }
    return property.set("value", value instanceof String text ? text : JsonFormatter.line(value));
  }
}

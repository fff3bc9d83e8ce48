package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.PropertyValue;
import java.util.List;
import java.util.Map;

/** Writes Tiled's custom properties, typed by their values. An object or a list becomes JSON. */
final class TiledProperties {
  private TiledProperties() {}

  static XmlElement of(Map<String, ?> values) {
    XmlElement properties = new XmlElement("properties");
    values.forEach((name, value) -> properties.add(property(name, value, "value")));
    return properties;
  }

  /** The file that gives Tiled the colour and the default fields of each class of object. */
  static XmlElement typesOf(List<EntityKind> kinds) {
    XmlElement types = new XmlElement("objecttypes");
    for (EntityKind kind : kinds) {
      XmlElement type =
          new XmlElement("objecttype")
              .set("name", kind.name())
              .set("color", "#%06x".formatted(kind.colour()));
      for (EntityField field : kind.fields()) {
        PropertyValue blank =
            new PropertyValue(
                field.type() == PropertyValue.Type.POINT ? PropertyValue.Type.TEXT : field.type(),
                "");
        type.add(
            property(
                field.name(),
                TiledCustomProperties.written(field.standard().orElse(blank), Map.of()),
                "default"));
      }
      types.add(type);
    }
    return types;
  }

  private static XmlElement property(String name, Object value, String attribute) {
    XmlElement property = new XmlElement("property").set("name", name);
    if (value instanceof TiledCustomProperties.Typed typed) {
      return property.set("type", typed.type()).set(attribute, typed.text());
    }
    if (value instanceof Number || value instanceof Boolean) {
      return property
          .set(
              "type",
              value instanceof Boolean ? "bool" : value instanceof Integer ? "int" : "float")
          .set(attribute, JsonFormatter.of(value).strip());
    }
    return property.set(attribute, value instanceof String text ? text : JsonFormatter.line(value));
  }
}

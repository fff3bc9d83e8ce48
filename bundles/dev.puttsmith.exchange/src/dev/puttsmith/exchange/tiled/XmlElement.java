package dev.puttsmith.exchange.tiled;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.MarkupEscaper;
import dev.puttsmith.exchange.json.JsonFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An element to write. All values go through here, and so are escaped. */
final class XmlElement {
  private final String name;
  private final StringBuilder attributes = new StringBuilder();
  private final List<XmlElement> children = new ArrayList<>();
  private String text = "";

  XmlElement(String name) {
    this.name = name;
  }

  /** Tiled's custom properties, typed by their values. */
  static XmlElement properties(JsonObject values) {
    XmlElement properties = new XmlElement("properties");
    for (Map.Entry<String, JsonElement> entry : values.entrySet()) {
      JsonPrimitive value =
          entry.getValue() instanceof JsonPrimitive plain
              ? plain
              : new JsonPrimitive(entry.getValue().toString());
      XmlElement property = new XmlElement("property").set("name", entry.getKey());
      if (!value.isString()) {
        property.set(
            "type",
            value.isBoolean() ? "bool" : value.getAsNumber() instanceof Integer ? "int" : "float");
      }
      properties.add(
          property.set(
              "value", value.isString() ? value.getAsString() : JsonFormatter.of(value).strip()));
    }
    return properties;
  }

  XmlElement set(String attribute, Object value) {
    String escaped =
        MarkupEscaper.escaped(value.toString())
            .replace("\n", "&#10;")
            .replace("\t", "&#9;")
            .replaceAll("[\\x00-\\x1f\\x{fffe}\\x{ffff}]", " ");
    attributes.append(' ').append(attribute).append("=\"").append(escaped).append('"');
    return this;
  }

  XmlElement add(XmlElement child) {
    children.add(child);
    return this;
  }

  XmlElement text(String content) {
    text = MarkupEscaper.escaped(content);
    return this;
  }

  String document() {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + layOut("");
  }

  private String layOut(String indent) {
    String start = indent + "<" + name + attributes;
    if (children.isEmpty() && text.isEmpty()) {
      return start + "/>\n";
    }
    String inner =
        children.stream().map(child -> child.layOut(indent + " ")).collect(Collectors.joining());
    return start + ">\n" + text + inner + indent + "</" + name + ">\n";
  }
}

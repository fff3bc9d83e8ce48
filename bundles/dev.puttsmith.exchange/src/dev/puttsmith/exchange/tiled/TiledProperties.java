package dev.puttsmith.exchange.tiled;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.xml.XmlElement;
import java.util.Map;

/** Writes Tiled's custom properties, typed by their values. An object or a list becomes JSON. */
final class TiledProperties {
  private TiledProperties() {}

  static XmlElement of(Map<String, ?> values) {
    XmlElement properties = new XmlElement("properties");
    values.forEach((name, value) -> properties.add(property(name, new Gson().toJsonTree(value))));
    return properties;
  }

  private static XmlElement property(String name, JsonElement json) {
    JsonPrimitive value =
        json instanceof JsonPrimitive plain ? plain : new JsonPrimitive(json.toString());
    XmlElement property = new XmlElement("property").set("name", name);
    if (value.isString()) {
      return property.set("value", value.getAsString());
    }
    return property
        .set(
            "type",
            value.isBoolean() ? "bool" : value.getAsNumber() instanceof Integer ? "int" : "float")
        .set("value", JsonFormatter.of(value).strip());
  }
}

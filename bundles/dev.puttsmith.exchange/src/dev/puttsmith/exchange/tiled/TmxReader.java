package dev.puttsmith.exchange.tiled;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.StringReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads Tiled's XML into the shape of its JSON, so that one reader serves both. */
final class TmxReader {
  private static final int DEEPEST = 100;

  private TmxReader() {}

  /** No document type is read, so no entity is ever resolved. */
  static JsonObject read(String text) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
    while (!xml.isStartElement()) {
      xml.next();
    }
    String type = xml.getLocalName();
    JsonObject root = element(xml, 0);
    root.addProperty("type", type);
    return root;
  }

  private static JsonObject element(XMLStreamReader xml, int depth) throws XMLStreamException {
    if (depth > DEEPEST) {
      throw new XMLStreamException(
          "Its elements are nested more than " + DEEPEST + " deep", xml.getLocation());
    }
    String name = xml.getLocalName();
    JsonObject element = new JsonObject();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      element.addProperty(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    StringBuilder text = new StringBuilder();
    for (xml.next(); !xml.isEndElement(); xml.next()) {
      if (xml.isStartElement()) {
        adopt(element, name, xml.getLocalName(), element(xml, depth + 1));
      } else if (xml.isCharacters()) {
        text.append(xml.getText());
      }
    }
    if (!text.toString().isBlank()) {
      element.addProperty(name.equals("property") ? "value" : "data", text.toString());
    }
    return element;
  }

  private static void adopt(JsonObject parent, String parentName, String name, JsonObject child) {
    switch (name) {
      case "layer", "objectgroup", "imagelayer", "group" -> {
        child.addProperty("type", name.equals("layer") ? "tilelayer" : name);
        list(parent, "layers").add(child);
      }
      case "data", "properties" -> child.asMap().forEach(parent::add);
      case "property" -> list(parent, "properties").add(child);
      case "polygon", "polyline" -> parent.add(name, points(child));
      case "tileoffset" -> parent.add(name, child);
      case "image" -> child.asMap().forEach((key, value) -> parent.add(name + key, value));
      case "tile" -> {
        if (parentName.equals("tileset")) {
          list(parent, "tiles").add(child);
        } else {
          list(parent, "data").add(child.has("gid") ? child.get("gid") : new JsonPrimitive(0));
        }
      }
      case "tileset", "object", "chunk" -> {
        if (parentName.equals("template")) {
          parent.add(name, child);
        } else {
          list(parent, name + "s").add(child);
        }
      }
      default -> parent.addProperty(name, true);
    }
  }

  private static JsonArray points(JsonObject line) {
    JsonArray points = new JsonArray();
    for (String pair :
        (line.get("points") instanceof JsonPrimitive all ? all.getAsString() : "")
            .strip()
            .split("\\s+")) {
      String[] both = pair.split(",", 2);
      JsonObject point = new JsonObject();
      point.addProperty("x", both[0]);
      point.addProperty("y", both[both.length - 1]);
      points.add(point);
    }
    return points;
  }

  private static JsonArray list(JsonObject parent, String key) {
    if (!(parent.get(key) instanceof JsonArray)) {
      parent.add(key, new JsonArray());
    }
    return parent.getAsJsonArray(key);
  }
}

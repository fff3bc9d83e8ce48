package dev.puttsmith.exchange.tiled;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An object of one of Tiled's files, in the shape that its JSON gives it. Values that came from XML
 * are text, so a number or a flag may be either.
 *
 * @param file where it was read, and where the paths in it start
 * @param place what to call it in a message
 */
record TiledNode(JsonObject json, Path file, String place) {
  boolean has(String key) {
    return json.has(key) && !json.get(key).isJsonNull();
  }

  String text(String key) {
    if (has(key) && !json.get(key).isJsonPrimitive()) {
      throw error("has a '" + key + "' that is not text");
    }
    return has(key) ? json.get(key).getAsString() : "";
  }

  double number(String key, double otherwise) {
    try {
      double number = has(key) ? Double.parseDouble(text(key)) : otherwise;
      if (Double.isFinite(number)) {
        return number;
      }
    } catch (NumberFormatException other) {
      // Refused below, as an infinite number is.
    }
    throw error("has '" + text(key) + "' for its " + key + ", which is not a number");
  }

  /** The bits of a tile's number with its flags. */
  int gid(String key) {
    return (int) (long) number(key, 0);
  }

  boolean flag(String key, boolean otherwise) {
    return has(key) ? List.of("true", "1").contains(text(key)) : otherwise;
  }

  /** Tiled 1.9 called it "class"; before and after that, it is "type". */
  String type() {
    return text("class").isEmpty() ? text("type") : text("class");
  }

  Optional<TiledNode> child(String key) {
    return json.get(key) instanceof JsonObject child
        ? Optional.of(new TiledNode(child, file, place))
        : Optional.empty();
  }

  List<TiledNode> children(String key, String noun) {
    List<TiledNode> children = new ArrayList<>();
    if (json.get(key) instanceof JsonArray items) {
      for (JsonElement item : items) {
        if (!(item instanceof JsonObject object)) {
          throw error("has " + key + " that are not objects");
        }
        TiledNode child = new TiledNode(object, file, place);
        String label =
            child.text("name").isEmpty() ? child.text("id") : "'" + child.text("name") + "'";
        children.add(new TiledNode(object, file, label.isEmpty() ? place : noun + " " + label));
      }
    }
    return children;
  }

  /** Its custom properties, as the members of a node. */
  TiledNode properties() {
    JsonObject values =
        child("properties").map(old -> old.json.deepCopy()).orElseGet(JsonObject::new);
    for (TiledNode property : children("properties", "property")) {
      String name = property.text("name");
      if (property.json.get("value") instanceof JsonPrimitive value) {
        values.add(name, value);
      } else {
        // One of a class has members in place of a value.
        addMembers(values, name, property.child("value").orElseGet(property::properties).json);
      }
    }
    return new TiledNode(values, file, place);
  }

  private static void addMembers(JsonObject values, String name, JsonObject members) {
    members
        .asMap()
        .forEach(
            (key, value) -> {
              if (value instanceof JsonObject inner) {
                addMembers(values, name + "." + key, inner);
              } else {
                values.add(name + "." + key, value);
              }
            });
  }

  /** Tiled's word for the type of one of its custom properties; empty text if it gives none. */
  String typeOfProperty(String name) {
    return children("properties", "property").stream()
        .filter(property -> property.text("name").equals(name))
        .map(property -> property.text("type"))
        .findFirst()
        .orElse("");
  }

  /** This, with what it does not state taken from another. */
  TiledNode withDefaultsFrom(TiledNode base) {
    JsonObject merged = new JsonObject();
    base.json.asMap().forEach(merged::add);
    json.asMap().forEach(merged::add);
    return new TiledNode(merged, file, place);
  }

  BadMapException error(String cause) {
    return new BadMapException(remark(cause));
  }

  String remark(String cause) {
    return file + ": " + Character.toUpperCase(place.charAt(0)) + place.substring(1) + " " + cause;
  }
}

package dev.puttsmith.exchange.tiled;

import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.game.PropertyMap;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.physics.Point;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Converts between a designer's properties and Tiled's custom ones. */
final class TiledCustomProperties {
  /** It goes before a key that means something else on its object. */
  private static final String ESCAPE = "property ";

  private static final Pattern POINT =
      Pattern.compile("\\(\\s*(-?\\d{1,9}(?:\\.\\d+)?)\\s*,\\s*(-?\\d{1,9}(?:\\.\\d+)?)\\s*\\)");

  /** A value that Tiled has a type of its own for. */
  record Typed(String type, String text) {}

  private TiledCustomProperties() {}

  /**
   * Adds them to those of an object.
   *
   * @param ids those of the objects, by the names of their devices
   */
  static void addTo(
      Map<String, Object> properties,
      PropertyMap own,
      List<String> reserved,
      Map<String, Integer> ids) {
    own.values()
        .forEach(
            (key, value) ->
                properties.put(
                    reserved.contains(key) || properties.containsKey(key) || key.startsWith(ESCAPE)
                        ? ESCAPE + key
                        : key,
                    written(value, ids)));
  }

  static Object written(PropertyValue value, Map<String, Integer> ids) {
    return switch (value.type()) {
      case COLOUR -> new Typed("color", "#ff" + value.value().toString().substring(1));
      case FILE -> new Typed("file", (String) value.value());
      case LINK -> new Typed("object", ids.getOrDefault(value.value(), 0).toString());
      case POINT ->
          JsonFormatter.line(List.of(((Point) value.value()).x(), ((Point) value.value()).y()))
              .replace('[', '(')
              .replace(']', ')');
      case NUMBER, TEXT, FLAG, CHOICE -> value.value();
    };
  }

  /**
   * All but those that mean something to their owner. A link has the id of its object for a name.
   */
  static PropertyMap read(TiledNode owner, TiledNode properties, Collection<String> reserved) {
    Map<String, PropertyValue> values = new LinkedHashMap<>();
    for (String key : properties.json().keySet()) {
      if (!reserved.contains(key) && properties.json().get(key) instanceof JsonPrimitive given) {
        String type =
            given.isBoolean()
                ? "bool"
                : owner.typeOfProperty(key).isEmpty() && given.isNumber()
                    ? "float"
                    : owner.typeOfProperty(key);
        values.put(
            key.startsWith(ESCAPE) ? key.substring(ESCAPE.length()) : key,
            valueOf(properties, key, type));
      }
    }
    return new PropertyMap(values);
  }

  /** For what has no fields, and so only numbers, texts, flags and points. */
  static PropertyMap plain(PropertyMap typed) {
    Map<String, PropertyValue> values = new LinkedHashMap<>();
    typed.values().forEach((key, value) -> values.put(key, PropertyValue.of(value.value())));
    return new PropertyMap(values);
  }

  private static PropertyValue valueOf(TiledNode properties, String key, String type) {
    String text = properties.text(key);
    Matcher point = POINT.matcher(text);
    return switch (type) {
      case "int", "float" -> PropertyValue.of(properties.number(key, 0));
      case "bool" -> PropertyValue.of(properties.flag(key, false));
      case "color" ->
          new PropertyValue(
              PropertyValue.Type.COLOUR,
              text.matches("#(\\p{XDigit}{2}){3,4}")
                  ? "#" + text.substring(text.length() - 6).toLowerCase(Locale.ROOT)
                  : "#ffffff");
      case "file" -> new PropertyValue(PropertyValue.Type.FILE, text.replace('\\', '/'));
      case "object" -> new PropertyValue(PropertyValue.Type.LINK, text);
      default ->
          PropertyValue.of(
              point.matches()
                  ? new Point(
                      Double.parseDouble(point.group(1)), Double.parseDouble(point.group(2)))
                  : text);
    };
  }
}

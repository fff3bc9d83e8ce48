package dev.puttsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Writes the trees of {@link DataBuilder} as JSON. The runtime can bring no library into a game.
 */
final class JsonLineWriter {
  private JsonLineWriter() {}

  static String write(Object tree) {
    List<String> parts = new ArrayList<>();
    if (tree instanceof Map<?, ?> members) {
      members.forEach((key, value) -> parts.add(write(key) + ":" + write(value)));
      return "{" + String.join(",", parts) + "}";
    }
    if (tree instanceof List<?> items) {
      items.forEach(item -> parts.add(write(item)));
      return "[" + String.join(",", parts) + "]";
    }
    if (tree instanceof Number number) {
      return number(number.doubleValue());
    }
    return tree instanceof String text ? quoted(text) : String.valueOf(tree);
  }

  /** A whole number has no point. */
  static String number(double value) {
    return value == (int) value ? Integer.toString((int) value) : Double.toString(value);
  }

  private static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char letter : text.toCharArray()) {
      if (letter < ' ' || letter == '"' || letter == '\\') {
        json.append("\\u").append(Integer.toHexString(letter | 1 << 16).substring(1));
      } else {
        json.append(letter);
      }
    }
    return json.append('"').toString();
  }
}

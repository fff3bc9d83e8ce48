package dev.puttsmith.exchange.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.game.data.DataBuilder;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The one way from the plain trees of {@link DataBuilder} to JSON text. Gson's own layout gives
 * each number a line, and its digits are those of {@link Double#toString}, which changed in Java
 * 19; so files, which are read and compared in version control, are laid out here.
 */
public final class JsonFormatter {
  private static final int WIDTH = 120;
  private static final int SAFE_DIGITS = 15;

  private JsonFormatter() {}

  /** A whole file, with a line end after it. */
  public static String of(Object tree) {
    return layOut(jsonOf(tree), "") + "\n";
  }

  /** As short as it can be, with no line end. */
  public static String line(Object tree) {
    return jsonOf(tree).toString();
  }

  private static JsonElement jsonOf(Object tree) {
    if (tree instanceof DataBuilder object) {
      return jsonOf(object.members());
    }
    if (tree instanceof Map<?, ?> members) {
      JsonObject object = new JsonObject();
      members.forEach((key, value) -> object.add((String) key, jsonOf(value)));
      return object;
    }
    if (tree instanceof List<?> items) {
      JsonArray array = new JsonArray(items.size());
      items.forEach(item -> array.add(jsonOf(item)));
      return array;
    }
    if (tree instanceof Number number) {
      // JSON has no infinity.
      return Double.isFinite(number.doubleValue()) ? new JsonPrimitive(number) : JsonNull.INSTANCE;
    }
    if (tree instanceof Boolean flag) {
      return new JsonPrimitive(flag);
    }
    return tree == null ? JsonNull.INSTANCE : new JsonPrimitive((String) tree);
  }

  private static String layOut(JsonElement json, String indent) {
    String inner = indent + "  ";
    if (json instanceof JsonObject object) {
      Stream<String> fields =
          object.entrySet().stream()
              .map(
                  field ->
                      new JsonPrimitive(field.getKey()) + ": " + layOut(field.getValue(), inner));
      return enclose("{", fields.toList(), "}", indent, false);
    }
    if (json instanceof JsonArray array) {
      List<String> items = array.asList().stream().map(item -> layOut(item, inner)).toList();
      // Strings get a line each, so that the rows of a map look like the map.
      return enclose(
          "[", items, "]", indent, items.stream().anyMatch(item -> item.startsWith("\"")));
    }
    if (json instanceof JsonPrimitive value
        && value.isNumber()
        && value.getAsNumber() instanceof Double number) {
      return digits(number);
    }
    return json.toString();
  }

  private static String enclose(
      String open, List<String> parts, String close, String indent, boolean stacked) {
    int length = indent.length() + parts.stream().mapToInt(part -> part.length() + 2).sum();
    if (!stacked && length <= WIDTH && parts.stream().noneMatch(part -> part.contains("\n"))) {
      return open + String.join(", ", parts) + close;
    }
    String line = "\n" + indent + "  ";
    return open + line + String.join("," + line, parts) + "\n" + indent + close;
  }

  /** The fewest digits that read back to the same bits. */
  private static String digits(double number) {
    if (number == 0) {
      return Double.toString(number);
    }
    BigDecimal exact = new BigDecimal(number);
    for (int count = SAFE_DIGITS; ; count++) {
      BigDecimal rounded = exact.round(new MathContext(count, RoundingMode.HALF_EVEN));
      String text = rounded.stripTrailingZeros().toPlainString();
      if (Double.parseDouble(text) == number) {
        return text.contains(".") ? text : text + ".0";
      }
    }
  }
}

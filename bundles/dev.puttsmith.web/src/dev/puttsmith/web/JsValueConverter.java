package dev.puttsmith.web;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Turns the game's trees into plain JavaScript values, and back. */
final class JsValueConverter {
  private JsValueConverter() {}

  /** An editor may have put a byte order mark before the text. */
  @JSBody(params = "json", script = "return JSON.parse(json.replace(/^\\uFEFF/, ''));")
  static native JSObject parse(String json);

  static DataReader read(JSObject value) {
    return DataReader.of(toJava(value));
  }

  static JSObject of(DataBuilder tree) {
    return toScript(tree.members());
  }

  static JSObject of(Map<String, Object> members) {
    return toScript(members);
  }

  static <T> JSObject of(List<T> items, Function<T, DataBuilder> form) {
    return toScript(items.stream().map(item -> form.apply(item).members()).toList());
  }

  private static Object toJava(JSObject value) {
    return switch (typeOf(value)) {
      case "string" -> asText(value);
      case "number" -> asNumber(value);
      case "boolean" -> asNumber(value) != 0;
      case "array" -> {
        List<Object> items = new ArrayList<>();
        for (String index : keysOf(value)) {
          items.add(toJava(member(value, index)));
        }
        yield items;
      }
      case "object" -> {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String key : keysOf(value)) {
          members.put(key, toJava(member(value, key)));
        }
        yield members;
      }
      default -> null;
    };
  }

  private static JSObject toScript(Object value) {
    if (value instanceof Map<?, ?> members) {
      JSObject object = newObject();
      members.forEach((key, member) -> put(object, (String) key, toScript(member)));
      return object;
    }
    if (value instanceof List<?> items) {
      JSObject array = newArray();
      items.forEach(item -> push(array, toScript(item)));
      return array;
    }
    if (value instanceof Number number) {
      return ofNumber(number.doubleValue());
    }
    return value instanceof Boolean flag ? ofFlag(flag) : ofText((String) value);
  }

  @JSBody(script = "return [];")
  static native JSObject newArray();

  @JSBody(
      params = {"array", "item"},
      script = "array.push(item);")
  static native void push(JSObject array, JSObject item);

  @JSBody(
      params = {"object", "key", "member"},
      script = "object[key] = member;")
  static native void put(JSObject object, String key, JSObject member);

  @JSBody(script = "return {};")
  private static native JSObject newObject();

  @JSBody(
      params = "value",
      script = "return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;")
  private static native String typeOf(JSObject value);

  @JSBody(params = "object", script = "return Object.keys(object);")
  private static native String[] keysOf(JSObject object);

  @JSBody(
      params = {"object", "key"},
      script = "return object[key];")
  private static native JSObject member(JSObject object, String key);

  @JSBody(params = "value", script = "return value;")
  private static native String asText(JSObject value);

  @JSBody(params = "value", script = "return +value;")
  private static native double asNumber(JSObject value);

  @JSBody(params = "value", script = "return value;")
  private static native JSObject ofText(String value);

  @JSBody(params = "value", script = "return value;")
  private static native JSObject ofNumber(double value);

  @JSBody(params = "value", script = "return !!value;")
  private static native JSObject ofFlag(boolean value);
}

package dev.puttsmith.exchange.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;

/** Builds a JSON object field by field, in the forms that all of our JSON shares. */
public final class JsonObjectBuilder {
  private final JsonObject object;

  public JsonObjectBuilder() {
    this(new JsonObject());
  }

  /** Goes on with an object that has some fields already. */
  JsonObjectBuilder(JsonObject object) {
    this.object = object;
  }

  /** A point is {@code [x, y]}. */
  public static JsonElement of(Point point) {
    JsonArray pair = new JsonArray(2);
    pair.add(point.x());
    pair.add(point.y());
    return pair;
  }

  public JsonObjectBuilder with(String name, JsonElement value) {
    object.add(name, value);
    return this;
  }

  public JsonObjectBuilder with(String name, String text) {
    return with(name, new JsonPrimitive(text));
  }

  public JsonObjectBuilder with(String name, boolean truth) {
    return with(name, new JsonPrimitive(truth));
  }

  public JsonObjectBuilder with(String name, int number) {
    return with(name, new JsonPrimitive(number));
  }

  /** JSON has no infinity, so that becomes null. */
  public JsonObjectBuilder with(String name, double number) {
    return with(name, Double.isFinite(number) ? new JsonPrimitive(number) : JsonNull.INSTANCE);
  }

  public JsonObjectBuilder with(String name, OptionalInt number) {
    return number.isPresent() ? with(name, number.getAsInt()) : with(name, JsonNull.INSTANCE);
  }

  /** Adds no field for a number that is not stated. */
  public JsonObjectBuilder with(String name, OptionalDouble number) {
    return number.isPresent() ? with(name, number.getAsDouble()) : this;
  }

  public JsonObjectBuilder with(String name, Point point) {
    return with(name, of(point));
  }

  /** A constant goes by its name in lower case. */
  public JsonObjectBuilder with(String name, Enum<?> constant) {
    return with(name, constant.name().toLowerCase(Locale.ROOT));
  }

  public <T> JsonObjectBuilder with(String name, List<T> items, Function<T, JsonElement> form) {
    JsonArray array = new JsonArray(items.size());
    items.forEach(item -> array.add(form.apply(item)));
    return with(name, array);
  }

  public JsonElement json() {
    return object;
  }
}

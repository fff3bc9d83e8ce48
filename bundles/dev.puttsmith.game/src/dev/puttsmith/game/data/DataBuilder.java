package dev.puttsmith.game.data;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/**
 * Builds one object of a JSON tree, member by member, in order. {@link DataReader} reads it back.
 */
public final class DataBuilder {
  private final Map<String, Object> members = new LinkedHashMap<>();

  /** The name of a constant in a tree: its own, in lower case. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public DataBuilder with(String key, String text) {
    return put(key, text);
  }

  public DataBuilder with(String key, boolean flag) {
    return put(key, flag);
  }

  public DataBuilder with(String key, int whole) {
    return put(key, whole);
  }

  public DataBuilder with(String key, double number) {
    return put(key, number);
  }

  public DataBuilder with(String key, OptionalDouble number) {
    return number.isPresent() ? put(key, number.getAsDouble()) : this;
  }

  public DataBuilder with(String key, Enum<?> constant) {
    return put(key, word(constant));
  }

  /** A point is {@code [x, y]}. */
  public DataBuilder with(String key, Point point) {
    return put(key, List.of(point.x(), point.y()));
  }

  /** A cell is {@code [column, row]}. */
  public DataBuilder with(String key, Cell cell) {
    return put(key, List.of(cell.column(), cell.row()));
  }

  public DataBuilder with(String key, Dials dials) {
    return put(key, dials.stated());
  }

  public DataBuilder with(String key, DataBuilder object) {
    return put(key, object.members());
  }

  /** A list of what the form gives for each item: a tree, a string, a number or a boolean. */
  public <T> DataBuilder with(String key, List<T> items, Function<T, ?> form) {
    List<Object> values = new ArrayList<>();
    for (T item : items) {
      values.add(plain(form.apply(item)));
    }
    return put(key, values);
  }

  /** Adds no member for what is empty. */
  public <T> DataBuilder with(String key, Optional<T> item, Function<T, ?> form) {
    return item.isPresent() ? put(key, plain(form.apply(item.get()))) : this;
  }

  public Map<String, Object> members() {
    return Collections.unmodifiableMap(members);
  }

  private DataBuilder put(String key, Object value) {
    members.put(key, value);
    return this;
  }

  private static Object plain(Object value) {
    return value instanceof DataBuilder tree ? tree.members() : value;
  }
}

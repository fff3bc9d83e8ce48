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
import java.util.OptionalInt;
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

  /** Adds no member for what is empty. */
  public DataBuilder with(String key, OptionalDouble number) {
    return number.isPresent() ? put(key, number.getAsDouble()) : this;
  }

  /** Adds no member for what is empty. */
  public DataBuilder with(String key, OptionalInt whole) {
    return whole.isPresent() ? put(key, whole.getAsInt()) : this;
  }

  public DataBuilder with(String key, Enum<?> constant) {
    return put(key, constant);
  }

  /** A point is {@code [x, y]}. */
  public DataBuilder with(String key, Point point) {
    return put(key, point);
  }

  /** A cell is {@code [column, row]}. */
  public DataBuilder with(String key, Cell cell) {
    return put(key, List.of(cell.column(), cell.row()));
  }

  public DataBuilder with(String key, Dials dials) {
    return put(key, dials.stated());
  }

  public DataBuilder with(String key, DataBuilder object) {
    return put(key, object);
  }

  /** A part of another tree, as it is. */
  public DataBuilder with(String key, DataReader part) {
    return put(key, part);
  }

  /** A list of objects, points, lists, strings, numbers or booleans. */
  public DataBuilder with(String key, List<?> items) {
    return with(key, items, item -> item);
  }

  /** A list of what the form gives for each item. */
  public <T> DataBuilder with(String key, List<T> items, Function<T, ?> form) {
    List<Object> values = new ArrayList<>();
    for (T item : items) {
      values.add(plain(form.apply(item)));
    }
    return put(key, values);
  }

  /** Adds no member for what is empty. */
  public <T> DataBuilder with(String key, Optional<T> item, Function<T, ?> form) {
    return item.isPresent() ? put(key, form.apply(item.get())) : this;
  }

  public <T> DataBuilder withOrNull(String key, Optional<T> item, Function<T, ?> form) {
    return put(key, item.isPresent() ? form.apply(item.get()) : null);
  }

  public DataBuilder withOrNull(String key, OptionalInt whole) {
    return put(key, whole.isPresent() ? whole.getAsInt() : null);
  }

  /** Adds all the members of another object. */
  public DataBuilder with(DataBuilder more) {
    members.putAll(more.members);
    return this;
  }

  public Map<String, Object> members() {
    return Collections.unmodifiableMap(members);
  }

  private DataBuilder put(String key, Object value) {
    members.put(key, plain(value));
    return this;
  }

  private static Object plain(Object value) {
    if (value instanceof DataBuilder object) {
      return object.members();
    }
    if (value instanceof DataReader part) {
      return part.value();
    }
    if (value instanceof Point point) {
      return List.of(point.x(), point.y());
    }
    if (value instanceof List<?> items) {
      return items.stream().map(DataBuilder::plain).toList();
    }
    return value instanceof Enum<?> constant ? word(constant) : value;
  }
}

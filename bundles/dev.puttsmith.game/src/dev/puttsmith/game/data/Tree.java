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

/** Builds one object of a JSON tree, member by member, in order. {@link Data} reads it back. */
public final class Tree {
  private final Map<String, Object> members = new LinkedHashMap<>();

  /** The name of a constant in a tree: its own, in lower case. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  public Tree with(String key, String text) {
    return put(key, text);
  }

  public Tree with(String key, boolean flag) {
    return put(key, flag);
  }

  public Tree with(String key, int whole) {
    return put(key, whole);
  }

  public Tree with(String key, double number) {
    return put(key, number);
  }

  public Tree with(String key, OptionalDouble number) {
    return number.isPresent() ? put(key, number.getAsDouble()) : this;
  }

  public Tree with(String key, Enum<?> constant) {
    return put(key, word(constant));
  }

  /** A point is {@code [x, y]}. */
  public Tree with(String key, Point point) {
    return put(key, List.of(point.x(), point.y()));
  }

  /** A cell is {@code [column, row]}. */
  public Tree with(String key, Cell cell) {
    return put(key, List.of(cell.column(), cell.row()));
  }

  public Tree with(String key, Dials dials) {
    return put(key, dials.stated());
  }

  public Tree with(String key, Tree object) {
    return put(key, object.members());
  }

  /** A list of what the form gives for each item: a tree, a string, a number or a boolean. */
  public <T> Tree with(String key, List<T> items, Function<T, ?> form) {
    List<Object> values = new ArrayList<>();
    for (T item : items) {
      values.add(plain(form.apply(item)));
    }
    return put(key, values);
  }

  /** Adds no member for what is empty. */
  public <T> Tree with(String key, Optional<T> item, Function<T, ?> form) {
    return item.isPresent() ? put(key, plain(form.apply(item.get()))) : this;
  }

  public Map<String, Object> members() {
    return Collections.unmodifiableMap(members);
  }

  private Tree put(String key, Object value) {
    members.put(key, value);
    return this;
  }

  private static Object plain(Object value) {
    return value instanceof Tree tree ? tree.members() : value;
  }
}

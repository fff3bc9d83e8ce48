package dev.puttsmith.game.data;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Reads typed values at one node of a parsed JSON tree. A value that does not fit is rejected with
 * its path.
 */
public final class DataReader {
  private final Object value;
  private final String path;

  private DataReader(Object value, String path) {
    this.value = value;
    this.path = path;
  }

  public static DataReader of(Object tree) {
    return new DataReader(tree, "");
  }

  /** The plain tree at this node. */
  public Object value() {
    return value;
  }

  /**
   * A copy in which each path of a designer's file has been changed. A property is no path,
   * whatever its name.
   */
  public DataReader withFiles(UnaryOperator<String> change) {
    return new DataReader(withFiles(value, change), path);
  }

  private static Object withFiles(Object tree, UnaryOperator<String> change) {
    if (tree instanceof Map<?, ?> members) {
      Map<Object, Object> copy = new LinkedHashMap<>();
      members.forEach(
          (key, member) ->
              copy.put(
                  key,
                  key.equals("file") && member instanceof String file
                      ? change.apply(file)
                      : key.equals("properties") ? member : withFiles(member, change)));
      return copy;
    }
    return tree instanceof List<?> items
        ? items.stream().map(item -> withFiles(item, change)).toList()
        : tree;
  }

  /** A member of this object; it may be absent. */
  public DataReader get(String key) {
    return new DataReader(members().get(key), path.isEmpty() ? key : path + "." + key);
  }

  /** Empty when this is absent or null. */
  public Optional<DataReader> present() {
    return value == null ? Optional.empty() : Optional.of(this);
  }

  public List<String> keys() {
    return members().keySet().stream().map(String::valueOf).toList();
  }

  /** The items of this list; none when it is absent. */
  public List<DataReader> items() {
    List<DataReader> items = new ArrayList<>();
    if (value instanceof List<?> list) {
      for (Object item : list) {
        items.add(new DataReader(item, path + "[" + items.size() + "]"));
      }
    } else if (value != null) {
      throw refusal("should be a list");
    }
    return items;
  }

  public <T> List<T> each(Function<DataReader, T> reading) {
    return items().stream().map(reading).toList();
  }

  public boolean isText() {
    return value instanceof String;
  }

  public String text() {
    if (value instanceof String text) {
      return text;
    }
    throw refusal("should be text");
  }

  public double number() {
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      return number.doubleValue();
    }
    throw refusal("should be a number");
  }

  public int whole() {
    double number = number();
    if (number != (int) number) {
      throw refusal("should be a whole number");
    }
    return (int) number;
  }

  public int wholeWithin(int least, int greatest) {
    int whole = whole();
    if (whole < least || whole > greatest) {
      throw refusal(
          whole < least ? "should be at least " + least : "should be at most " + greatest);
    }
    return whole;
  }

  /** False when it is absent. */
  public boolean flag() {
    if (value == null || value instanceof Boolean) {
      return Boolean.TRUE.equals(value);
    }
    throw refusal("should be true or false");
  }

  /** The one of these that this text names. */
  public <T> T oneOf(List<T> choices, Function<T, String> name) {
    String wanted = text();
    return choices.stream()
        .filter(choice -> name.apply(choice).equals(wanted))
        .findFirst()
        .orElseThrow(() -> refusal("names '" + wanted + "', which is unknown"));
  }

  /** The constant that this text names, as {@link DataBuilder#word} does. */
  public <T extends Enum<T>> T oneOf(T[] constants) {
    return oneOf(List.of(constants), DataBuilder::word);
  }

  public Point point() {
    List<DataReader> pair = pair();
    return new Point(pair.get(0).number(), pair.get(1).number());
  }

  public Cell cell() {
    List<DataReader> pair = pair();
    return new Cell(pair.get(0).whole(), pair.get(1).whole());
  }

  public Dials dials() {
    Map<String, Double> stated = new TreeMap<>();
    keys().forEach(key -> stated.put(key, get(key).number()));
    return new Dials(stated);
  }

  /** An exception to throw, that names this place and then the cause. */
  public BadDataException refusal(String cause) {
    return new BadDataException((path.isEmpty() ? "The data" : path) + " " + cause);
  }

  private List<DataReader> pair() {
    List<DataReader> items = items();
    if (items.size() != 2) {
      throw refusal("should be two numbers");
    }
    return items;
  }

  private Map<?, ?> members() {
    if (value instanceof Map<?, ?> map) {
      return map;
    }
    throw refusal("should be an object");
  }
}

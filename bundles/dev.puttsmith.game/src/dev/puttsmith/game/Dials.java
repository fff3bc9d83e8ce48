package dev.puttsmith.game;

import java.util.Collections;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * The dial values that are stated for something. The other dials have their defaults.
 *
 * @param stated by keyword, in the order of the alphabet
 */
public record Dials(Map<String, Double> stated) {
  public static final Dials NONE = new Dials(Map.of());

  public Dials {
    stated = Collections.unmodifiableMap(new TreeMap<>(stated));
  }

  public boolean states(Dial dial) {
    return stated.containsKey(dial.keyword());
  }

  public double get(Dial dial) {
    return get(dial, dial.standard());
  }

  /** For a dial whose standard comes from elsewhere, such as the physics. */
  public double get(Dial dial, double otherwise) {
    Double value = stated.get(dial.keyword());
    return value == null ? otherwise : value;
  }

  public OptionalDouble stated(Dial dial) {
    return states(dial) ? OptionalDouble.of(get(dial)) : OptionalDouble.empty();
  }

  /** A length or a speed in the scene's unit, if it is stated. */
  public OptionalDouble scaled(Dial dial, double scale) {
    return states(dial) ? OptionalDouble.of(get(dial) * scale) : OptionalDouble.empty();
  }

  public int count(Dial dial) {
    return (int) get(dial);
  }

  public Dials with(Dial dial, double value) {
    return with(new Dials(Map.of(dial.keyword(), value)));
  }

  /** These dials, overridden by those that the others state. */
  public Dials with(Dials others) {
    Map<String, Double> merged = new TreeMap<>(stated);
    merged.putAll(others.stated);
    return new Dials(merged);
  }

  public Dials without(Dial dial) {
    Map<String, Double> rest = new TreeMap<>(stated);
    rest.remove(dial.keyword());
    return new Dials(rest);
  }
}

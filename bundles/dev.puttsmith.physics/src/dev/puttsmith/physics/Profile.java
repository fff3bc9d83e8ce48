package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/**
 * A value for every {@link Constant}.
 *
 * @param values in the order of the constants
 */
public record Profile(String name, Unit unit, List<Double> values) {
  public static final Profile TOY = builtIn("toy", Unit.TILE);
  public static final Profile REAL = builtIn("real", Unit.METRE);

  public Profile {
    values = List.copyOf(values);
  }

  private static Profile builtIn(String name, Unit unit) {
    List<Double> values = new ArrayList<>();
    for (Constant constant : Constant.values()) {
      values.add(constant.builtIn(unit));
    }
    return new Profile(name, unit, values);
  }

  public double get(Constant constant) {
    return values.get(constant.ordinal());
  }

  public Profile with(Constant constant, double value) {
    List<Double> changed = new ArrayList<>(values);
    changed.set(constant.ordinal(), value);
    return new Profile(name, unit, changed);
  }

  public Profile named(String newName) {
    return new Profile(newName, unit, values);
  }

  /** The speed of a shot at a power from 0 to 1. */
  public double speedAt(double power) {
    double least = get(Constant.MIN_SPEED);
    double greatest = get(Constant.MAX_SPEED);
    return power == 1 ? greatest : Math.min(greatest, least + power * (greatest - least));
  }

  public double powerAt(double speed) {
    double least = get(Constant.MIN_SPEED);
    return (speed - least) / (get(Constant.MAX_SPEED) - least);
  }

  public boolean allows(double speed) {
    return speed >= get(Constant.MIN_SPEED) && speed <= get(Constant.MAX_SPEED);
  }
}

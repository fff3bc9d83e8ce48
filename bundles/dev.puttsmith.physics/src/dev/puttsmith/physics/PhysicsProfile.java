package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/**
 * A value for every {@link PhysicsConstant}.
 *
 * @param values in the order of the constants
 */
public record PhysicsProfile(String name, LengthUnit unit, List<Double> values) {
  public static final PhysicsProfile TOY = builtIn("toy", LengthUnit.TILE);
  public static final PhysicsProfile REAL = builtIn("real", LengthUnit.METRE);

  public PhysicsProfile {
    values = List.copyOf(values);
  }

  private static PhysicsProfile builtIn(String name, LengthUnit unit) {
    List<Double> values = new ArrayList<>();
    for (PhysicsConstant constant : PhysicsConstant.values()) {
      values.add(constant.builtIn(unit));
    }
    return new PhysicsProfile(name, unit, values);
  }

  public double get(PhysicsConstant constant) {
    return values.get(constant.ordinal());
  }

  public PhysicsProfile with(PhysicsConstant constant, double value) {
    List<Double> changed = new ArrayList<>(values);
    changed.set(constant.ordinal(), value);
    return new PhysicsProfile(name, unit, changed);
  }

  public PhysicsProfile named(String newName) {
    return new PhysicsProfile(newName, unit, values);
  }

  /** The speed of a shot at a power from 0 to 1. */
  public double speedAt(double power) {
    double least = get(PhysicsConstant.MIN_SPEED);
    double greatest = get(PhysicsConstant.MAX_SPEED);
    return power == 1 ? greatest : Math.min(greatest, least + power * (greatest - least));
  }

  public double powerAt(double speed) {
    double least = get(PhysicsConstant.MIN_SPEED);
    return (speed - least) / (get(PhysicsConstant.MAX_SPEED) - least);
  }

  public boolean allows(double speed) {
    return speed >= get(PhysicsConstant.MIN_SPEED) && speed <= get(PhysicsConstant.MAX_SPEED);
  }
}

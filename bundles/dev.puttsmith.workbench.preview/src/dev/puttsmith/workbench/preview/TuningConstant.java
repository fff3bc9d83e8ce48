package dev.puttsmith.workbench.preview;

import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;

/**
 * A physics constant that has a slider. The slider counts in whole steps, so the text gets short
 * numbers.
 */
enum TuningConstant {
  FRICTION("Friction", PhysicsConstant.FRICTION, 100, 0.2, 3),
  POWER("Power", PhysicsConstant.MAX_SPEED, 10, 0.25, 2),
  BOUNCE("Bounce", PhysicsConstant.RAIL_BOUNCE, 100, 0, 2);

  private final String label;
  private final PhysicsConstant constant;
  private final int stepsAUnit;
  private final double leastShare;
  private final double greatestShare;

  /** The range is given as shares of the built-in value, so that it suits tiles and metres. */
  TuningConstant(
      String label,
      PhysicsConstant constant,
      int stepsAUnit,
      double leastShare,
      double greatestShare) {
    this.label = label;
    this.constant = constant;
    this.stepsAUnit = stepsAUnit;
    this.leastShare = leastShare;
    this.greatestShare = greatestShare;
  }

  String label() {
    return label;
  }

  PhysicsConstant constant() {
    return constant;
  }

  double valueAt(int step) {
    return (double) step / stepsAUnit;
  }

  int step(PhysicsProfile profile) {
    return stepOf(profile.get(constant));
  }

  /** The hardest shot must stay harder than the gentlest, or the hole would have an error. */
  int leastStep(PhysicsProfile profile) {
    int usual = Math.min(step(profile), stepOf(leastShare * builtIn(profile)));
    return this == POWER
        ? Math.max(usual, stepOf(profile.get(PhysicsConstant.MIN_SPEED)) + 1)
        : usual;
  }

  int greatestStep(PhysicsProfile profile) {
    double usual = Math.min(constant.greatest(), greatestShare * builtIn(profile));
    return Math.max(leastStep(profile) + 1, Math.max(step(profile), stepOf(usual)));
  }

  private double builtIn(PhysicsProfile profile) {
    return (profile.unit() == LengthUnit.TILE ? PhysicsProfile.TOY : PhysicsProfile.REAL)
        .get(constant);
  }

  private int stepOf(double value) {
    return (int) Math.round(value * stepsAUnit);
  }
}

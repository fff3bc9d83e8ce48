package dev.puttsmith.workbench.preview;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Unit;

/** A physics constant that has a slider. The slider counts in whole steps, so the text gets short numbers. */
enum Knob {
  FRICTION("Friction", Constant.FRICTION, 100, 0.2, 3),
  POWER("Power", Constant.MAX_SPEED, 10, 0.25, 2),
  BOUNCE("Bounce", Constant.RAIL_BOUNCE, 100, 0, 2);

  private final String label;
  private final Constant constant;
  private final int stepsAUnit;
  private final double leastShare;
  private final double greatestShare;

  /** The range is given as shares of the built-in value, so that it suits tiles and metres. */
  Knob(String label, Constant constant, int stepsAUnit, double leastShare, double greatestShare) {
    this.label = label;
    this.constant = constant;
    this.stepsAUnit = stepsAUnit;
    this.leastShare = leastShare;
    this.greatestShare = greatestShare;
  }

  String label() {
    return label;
  }

  Constant constant() {
    return constant;
  }

  double valueAt(int step) {
    return (double) step / stepsAUnit;
  }

  int step(Profile profile) {
    return stepOf(profile.get(constant));
  }

  /** The hardest shot must stay harder than the gentlest, or the hole would have an error. */
  int leastStep(Profile profile) {
    int usual = Math.min(step(profile), stepOf(leastShare * builtIn(profile)));
    return this == POWER ? Math.max(usual, stepOf(profile.get(Constant.MIN_SPEED)) + 1) : usual;
  }

  int greatestStep(Profile profile) {
    double usual = Math.min(constant.greatest(), greatestShare * builtIn(profile));
    return Math.max(leastStep(profile) + 1, Math.max(step(profile), stepOf(usual)));
  }

  private double builtIn(Profile profile) {
    return (profile.unit() == Unit.TILE ? Profile.TOY : Profile.REAL).get(constant);
  }

  private int stepOf(double value) {
    return (int) Math.round(value * stepsAUnit);
  }
}

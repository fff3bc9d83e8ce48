package dev.puttsmith.dsl;

import dev.puttsmith.model.Field;
import dev.puttsmith.model.Measure;

/**
 * The values that a number in a file may have, so that a form can refuse what validation would.
 *
 * @param whole whether it counts something
 */
public record Bounds(double least, double greatest, boolean whole) {
  public static final Bounds PAR = of(Field.PAR);
  public static final Bounds TILE = of(Field.TILE);
  public static final Bounds GATE_LENGTH = of(Field.LENGTH);
  public static final Bounds GATE_AMPLITUDE = of(Field.AMPLITUDE);
  public static final Bounds GATE_SPEED = of(Field.GATE_SPEED);
  public static final Bounds GATE_PHASE = of(Field.PHASE);
  public static final Bounds ANGLE = of(Field.ANGLE);

  private static Bounds of(Field field) {
    return new Bounds(field.least(), field.greatest(), field.measure() == Measure.COUNT);
  }

  public boolean allow(double value) {
    return value >= least && value <= greatest && (!whole || value == Math.rint(value));
  }
}

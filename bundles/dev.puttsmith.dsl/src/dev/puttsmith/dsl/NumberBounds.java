package dev.puttsmith.dsl;

import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.compile.NumberKind;

/**
 * The values that a number in a file may have, so that a form can refuse what validation would.
 *
 * @param whole whether it counts something
 */
public record NumberBounds(double least, double greatest, boolean whole) {
  public static final NumberBounds PAR = of(NumberField.PAR);
  public static final NumberBounds TILE = of(NumberField.TILE);
  public static final NumberBounds GATE_LENGTH = of(NumberField.LENGTH);
  public static final NumberBounds GATE_AMPLITUDE = of(NumberField.AMPLITUDE);
  public static final NumberBounds GATE_SPEED = of(NumberField.GATE_SPEED);
  public static final NumberBounds GATE_PHASE = of(NumberField.PHASE);
  public static final NumberBounds ANGLE = of(NumberField.ANGLE);

  private static NumberBounds of(NumberField field) {
    return new NumberBounds(field.least(), field.greatest(), field.measure() == NumberKind.COUNT);
  }

  public boolean contains(double value) {
    return value >= least && value <= greatest && (!whole || value == Math.rint(value));
  }
}

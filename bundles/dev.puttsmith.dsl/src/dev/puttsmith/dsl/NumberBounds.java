package dev.puttsmith.dsl;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.GateDials;
import dev.puttsmith.game.HoleDials;
import dev.puttsmith.game.PlayableDials;

/**
 * The values that a number in a file may have, so that a form can refuse what validation would.
 *
 * @param whole whether it counts something
 */
public record NumberBounds(double least, double greatest, boolean whole) {
  public static final NumberBounds PAR = of(HoleDials.PAR);
  public static final NumberBounds TILE = of(PlayableDials.TILE);
  public static final NumberBounds GATE_LENGTH = of(GateDials.LENGTH);
  public static final NumberBounds GATE_AMPLITUDE = of(GateDials.AMPLITUDE);
  public static final NumberBounds GATE_SPEED = of(GateDials.SPEED);
  public static final NumberBounds GATE_PHASE = of(GateDials.PHASE);
  public static final NumberBounds ANGLE = of(GateDials.ANGLE);

  private static NumberBounds of(Dial field) {
    return new NumberBounds(field.least(), field.greatest(), field.kind() == Dial.Kind.COUNT);
  }

  public boolean contains(double value) {
    return value >= least && value <= greatest && (!whole || value == Math.rint(value));
  }
}

package dev.puttsmith.game.encounters;

import dev.puttsmith.physics.Point;
import java.util.Optional;

/**
 * The player's input during one step.
 *
 * @param right from -1 to 1, by the keys
 * @param down from -1 to 1, by the keys
 * @param pointer its place on the field; empty after a key was used or a finger was lifted
 * @param pressed whether the pointer's button, a finger or the space bar is down
 */
public record EncounterInput(double right, double down, Optional<Point> pointer, boolean pressed) {
  public static final EncounterInput IDLE = keys(0, 0, false);

  /** A field that has no size yet gives a pointer with no place. */
  public EncounterInput {
    pointer = pointer.filter(place -> Double.isFinite(place.x() + place.y()));
  }

  public static EncounterInput keys(double right, double down, boolean pressed) {
    return new EncounterInput(right, down, Optional.empty(), pressed);
  }

  public static EncounterInput pointerAt(double x, double y, boolean pressed) {
    return new EncounterInput(0, 0, Optional.of(new Point(x, y)), pressed);
  }
}

package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Hole;
import java.util.Optional;

/**
 * One use of a tool, from press to release. It changes nothing; it says what the result would be.
 */
@FunctionalInterface
public interface Gesture {
  /** Called for the press, and then for each move. */
  Draft to(Pointer pointer);

  /** What it comes to if it ends here. */
  default Draft releasedAt(Pointer pointer) {
    return to(pointer);
  }

  /** What a press on the map begins; nothing for the picker, which leaves the hole alone. */
  static Optional<Gesture> begin(Kit kit, Hole hole, Choice choice, Pointer press) {
    return switch (kit.instrument()) {
      case SELECT -> Optional.of(Selecting.begin(hole, choice, press.cell()));
      case BRUSH, LINE, RECTANGLE, FILL, ERASER ->
          Optional.of(new Painting(kit, hole, press.cell()));
      case DEVICE ->
          Optional.<Gesture>of(new Placing(kit, hole, press))
              .filter(
                  placing -> kit.drawsBanks() || press.fine() || hole.map().contains(press.cell()));
      case CLEARING ->
          Optional.of(Clearings.begin(hole, kit.symmetry(), press.cell()))
              .filter(clearing -> hole.map().contains(press.cell()));
      case SLOPE ->
          Optional.of(Slopes.begin(hole, press.cell()))
              .filter(slope -> hole.map().contains(press.cell()));
      case PICKER -> Optional.empty();
    };
  }
}

package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Hole;
import java.util.Optional;

/**
 * One use of a tool, from press to release. It changes nothing; it says what the result would be.
 */
@FunctionalInterface
public interface PlanGesture {
  /** Called for the press, and then for each move. */
  EditDraft to(PlanPointer pointer);

  /** What it comes to if it ends here. */
  default EditDraft releasedAt(PlanPointer pointer) {
    return to(pointer);
  }

  /** What a press on the map begins; nothing for the picker, which leaves the hole alone. */
  static Optional<PlanGesture> begin(
      PaletteState palette, Hole hole, PlanSelection choice, PlanPointer press) {
    return switch (palette.tool()) {
      case SELECT -> Optional.of(SelectGestures.begin(hole, choice, press.cell()));
      case BRUSH, LINE, RECTANGLE, FILL, ERASER ->
          Optional.of(new PaintGesture(palette, hole, press.cell()));
      case DEVICE ->
          Optional.<PlanGesture>of(new PlaceDeviceGesture(palette, hole, press))
              .filter(
                  placing ->
                      palette.drawsBanks() || press.fine() || hole.map().contains(press.cell()));
      case CLEARING ->
          Optional.of(ClearingOperations.begin(hole, palette.symmetry(), press.cell()))
              .filter(clearing -> hole.map().contains(press.cell()));
      case SLOPE ->
          Optional.of(SlopeOperations.begin(hole, press.cell()))
              .filter(slope -> hole.map().contains(press.cell()));
      case PICKER -> Optional.empty();
    };
  }
}

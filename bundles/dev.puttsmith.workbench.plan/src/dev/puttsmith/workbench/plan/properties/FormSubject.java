package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import java.util.List;
import java.util.Optional;

/** What a form is about: something in the shown hole, or nothing that has a form. */
record FormSubject(Optional<ShownHole> shown, HolePick pick) {
  static final FormSubject NONE = new FormSubject(Optional.empty(), HolePick.NOTHING);

  static FormSubject of(WorkbenchSelection selection) {
    return selection.holeChosen().getValue()
        ? new FormSubject(selection.hole().getValue(), selection.pick().getValue())
        : NONE;
  }

  PropertyForm form() {
    return shown
        .map(hole -> PropertyForm.of(hole.hole(), hole.piece(), pick))
        .orElse(
            new PropertyForm(
                "Choose a hole or a piece, or click on the plan. All else is set in the text.",
                List.of()));
  }

  boolean editable() {
    return shown.filter(hole -> !hole.stale()).isPresent();
  }

  /** Whether what was being typed for the other is still meant for this. */
  boolean isSameThingAs(FormSubject other) {
    return shown.map(ShownHole::id).equals(other.shown.map(ShownHole::id))
        && pick.device().equals(other.pick.device())
        && pick.landmark().equals(other.pick.landmark())
        && pick.cells().equals(other.pick.cells());
  }
}

package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import java.util.Optional;

/**
 * A drag of a section's end on the profile.
 *
 * @param hole as it was at the press
 * @param pressed the pixel row of the press
 * @param grain the height that a pixel stands for
 */
record ProfileDrag(Hole hole, LandElement section, int pressed, double grain) {
  /** A click may slip by so many pixels. */
  private static final int SLACK = 2;

  /** Empty for a click, and for a loop, which is level. */
  Optional<EditDraft> draftAt(int row) {
    Section now = hole.land().lanes().get(section.index()).sections().get(section.section());
    if (Math.abs(row - pressed) <= SLACK || now.kind() == SectionKind.LOOP) {
      return Optional.empty();
    }
    double climb = GestureNumbers.nearest(0.01, now.climb() + (pressed - row) * grain);
    Dial dial = climb < 0 ? Section.DROP : Section.RISE;
    Dials level = now.dials().without(Section.RISE).without(Section.DROP);
    return Optional.of(
        EditDraft.of(
            "Change slope",
            new LandOperations(hole)
                .with(
                    section,
                    new Section(
                        now.kind(),
                        climb == 0
                            ? level
                            : level.with(dial, GestureNumbers.within(dial, Math.abs(climb)))))));
  }
}

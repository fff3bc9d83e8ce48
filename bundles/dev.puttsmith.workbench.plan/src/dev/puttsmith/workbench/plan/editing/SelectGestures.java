package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import java.util.Optional;

/** A drag selects cells, unless it starts on the selection, which it then moves. */
final class SelectGestures {
  private SelectGestures() {}

  static PlanGesture begin(Hole hole, PlanSelection choice, Cell start) {
    if (choice.area().filter(area -> area.contains(start)).isEmpty()) {
      return pointer -> marquee(hole, start, pointer.cell());
    }
    FloatingSelection lift = choice.liftedFrom(hole).orElseThrow();
    return new PlanGesture() {
      private boolean moved;

      @Override
      public EditDraft to(PlanPointer pointer) {
        Cell cell = pointer.cell();
        moved |= !cell.equals(start);
        if (!moved) {
          return EditDraft.of("Select", hole).withSelection(choice);
        }
        return lift.movedBy(cell.column() - start.column(), cell.row() - start.row())
            .toDraft("Move");
      }

      @Override
      public EditDraft releasedAt(PlanPointer pointer) {
        EditDraft draft = to(pointer);
        return moved ? draft : marquee(hole, start, start);
      }
    };
  }

  private static EditDraft marquee(Hole hole, Cell from, Cell to) {
    Optional<CellArea> area = CellArea.between(from, to).within(CellArea.of(hole.map()));
    return EditDraft.of("Select", hole)
        .withSelection(area.map(PlanSelection::of).orElse(PlanSelection.NOTHING))
        .withNote(area.map(CellArea::measure).orElse(""));
  }
}

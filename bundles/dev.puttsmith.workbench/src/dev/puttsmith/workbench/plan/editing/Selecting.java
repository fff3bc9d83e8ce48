package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import java.util.Optional;

/** A drag selects cells, unless it starts on the selection, which it then moves. */
final class Selecting {
  private Selecting() {}

  static Gesture begin(Hole hole, Choice choice, Cell start) {
    if (choice.area().filter(area -> area.contains(start)).isEmpty()) {
      return pointer -> marquee(hole, start, pointer.cell());
    }
    Lift lift = choice.liftedFrom(hole).orElseThrow();
    return new Gesture() {
      private boolean moved;

      @Override
      public Draft to(Pointer pointer) {
        Cell cell = pointer.cell();
        moved |= !cell.equals(start);
        if (!moved) {
          return Draft.of("Select", hole).choosing(choice);
        }
        return lift.movedBy(cell.column() - start.column(), cell.row() - start.row()).as("Move");
      }

      @Override
      public Draft releasedAt(Pointer pointer) {
        Draft draft = to(pointer);
        return moved ? draft : marquee(hole, start, start);
      }
    };
  }

  private static Draft marquee(Hole hole, Cell from, Cell to) {
    Optional<Area> area = Area.between(from, to).within(Area.of(hole.map()));
    return Draft.of("Select", hole)
        .choosing(area.map(Choice::of).orElse(Choice.NOTHING))
        .noting(area.map(Area::measure).orElse(""));
  }
}

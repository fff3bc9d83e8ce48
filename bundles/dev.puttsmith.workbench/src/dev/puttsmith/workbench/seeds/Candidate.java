package dev.puttsmith.workbench.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.pieces.Arrangement;
import dev.puttsmith.game.pieces.Library;
import dev.puttsmith.game.pieces.Placement;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.workbench.cards.Face;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that can be put in a slot.
 *
 * @param placement empty for leaving the slot void
 */
record Candidate(Optional<Placement> placement, boolean fits) {
  /** Void, then the pieces that fit, those of the row's own role first, and then the others. */
  static List<Candidate> forSlot(Arrangement grid, Cell slot, Library library) {
    Role usual =
        slot.row() == grid.rows() - 1 ? Role.START : slot.row() == 0 ? Role.FINISH : Role.GREEN;
    Stream<Candidate> pieces =
        library.placements().stream()
            .sorted(Comparator.comparing((Placement each) -> each.piece().role() != usual))
            .map(each -> new Candidate(Optional.of(each), grid.admits(slot, each)))
            .sorted(Comparator.comparing(each -> !each.fits()));
    return Stream.concat(Stream.of(new Candidate(Optional.empty(), true)), pieces).toList();
  }

  Face face() {
    return new Face(
        placement.map(Placement::body),
        placement.map(each -> each.body().title()).orElse("No piece"),
        fits ? placement.map(each -> each.piece().role().word()).orElse("") : "no fit",
        fits ? Optional.empty() : Optional.of(Severity.WARNING));
  }
}

package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.PieceArrangement;
import dev.puttsmith.game.pieces.PieceLibrary;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.workbench.widgets.cards.CardContent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that can be put in a slot.
 *
 * @param placement empty for leaving the slot void
 */
record SlotCandidate(Optional<OrientedPiece> placement, boolean fits) {
  /** Void, then the pieces that fit, those of the row's own role first, and then the others. */
  static List<SlotCandidate> forSlot(PieceArrangement grid, Cell slot, PieceLibrary library) {
    PieceRole usual =
        slot.row() == grid.rows() - 1
            ? PieceRole.START
            : slot.row() == 0 ? PieceRole.FINISH : PieceRole.GREEN;
    Stream<SlotCandidate> pieces =
        library.placements().stream()
            .sorted(Comparator.comparing((OrientedPiece each) -> each.piece().role() != usual))
            .map(each -> new SlotCandidate(Optional.of(each), grid.admits(slot, each)))
            .sorted(Comparator.comparing(each -> !each.fits()));
    return Stream.concat(Stream.of(new SlotCandidate(Optional.empty(), true)), pieces).toList();
  }

  CardContent content() {
    return new CardContent(
        placement.map(OrientedPiece::body),
        placement.map(each -> each.body().title()).orElse("No piece"),
        fits ? placement.map(each -> each.piece().role().word()).orElse("") : "no fit",
        fits ? Optional.empty() : Optional.of(Severity.WARNING));
  }
}

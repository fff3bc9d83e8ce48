package dev.puttsmith.workbench.runs.library;

import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.widgets.cards.CardContent;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A piece in the library, in the orientation in which it would be used. */
record LibraryItem(HoleId id, OrientedPiece oriented, Optional<Severity> mark) {
  /** How it lies comes first in the caption, since that alone tells some cards apart. */
  CardContent content() {
    Piece piece = oriented.piece();
    Orientation lie = oriented.orientation();
    String caption =
        Stream.of(
                lie.quarters() == 0 ? "" : 90 * lie.quarters() + "°",
                lie.mirrored() ? "mirrored" : "",
                piece.role().word(),
                String.join(", ", piece.tags()))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining(" · "));
    return new CardContent(Optional.of(oriented.body()), piece.body().title(), caption, mark);
  }
}

package dev.puttsmith.workbench.runs.library;

import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceLibrary;
import dev.puttsmith.workbench.core.HoleId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The project's pieces, and what among them fits each side of one. */
record LibraryCatalogue(List<PieceSource> pieces, Function<HoleId, Optional<Severity>> marks) {
  List<String> tags() {
    return pieces.stream()
        .flatMap(source -> source.piece().tags().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** As they are drawn: starts, then greens, then finishes. */
  List<LibraryItem> all(LibraryFilter filter) {
    return matching(filter)
        .map(source -> itemOf(source, OrientedPiece.of(source.piece())))
        .toList();
  }

  /** Each way of lying in which a piece joins this one on a side. */
  List<LibraryItem> fitting(Piece piece, Direction side, LibraryFilter filter) {
    OrientedPiece drawn = OrientedPiece.of(piece);
    if (!drawn.opens(side)) {
      return List.of();
    }
    return matching(filter)
        .flatMap(
            source ->
                new PieceLibrary(List.of(source.piece()))
                    .fitting(drawn, side).stream().map(oriented -> itemOf(source, oriented)))
        .toList();
  }

  private Stream<PieceSource> matching(LibraryFilter filter) {
    return pieces.stream()
        .filter(source -> filter.matches(source.piece()))
        .sorted(Comparator.comparing(source -> source.piece().role()));
  }

  private LibraryItem itemOf(PieceSource source, OrientedPiece oriented) {
    HoleId id = HoleId.of(source);
    return new LibraryItem(id, oriented, marks.apply(id));
  }
}

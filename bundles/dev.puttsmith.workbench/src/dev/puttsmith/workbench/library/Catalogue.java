package dev.puttsmith.workbench.library;

import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.pieces.Library;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Placement;
import dev.puttsmith.workbench.session.HoleId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The project's pieces, and what among them fits each side of one. */
record Catalogue(List<PieceSource> pieces, Function<HoleId, Optional<Severity>> marks) {
  List<String> tags() {
    return pieces.stream()
        .flatMap(source -> source.piece().tags().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** As they are drawn: starts, then greens, then finishes. */
  List<Exhibit> all(Filter filter) {
    return passing(filter).map(source -> exhibit(source, Placement.of(source.piece()))).toList();
  }

  /** Each way of lying in which a piece joins this one on a side. */
  List<Exhibit> fitting(Piece piece, Direction side, Filter filter) {
    Placement drawn = Placement.of(piece);
    if (!drawn.opens(side)) {
      return List.of();
    }
    return passing(filter)
        .flatMap(
            source ->
                new Library(List.of(source.piece()))
                    .fitting(drawn, side).stream().map(placement -> exhibit(source, placement)))
        .toList();
  }

  private Stream<PieceSource> passing(Filter filter) {
    return pieces.stream()
        .filter(source -> filter.passes(source.piece()))
        .sorted(Comparator.comparing(source -> source.piece().role()));
  }

  private Exhibit exhibit(PieceSource source, Placement placement) {
    HoleId id = HoleId.of(source);
    return new Exhibit(id, placement, marks.apply(id));
  }
}

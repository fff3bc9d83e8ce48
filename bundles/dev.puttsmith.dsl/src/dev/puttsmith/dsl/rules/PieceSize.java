package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.PieceEdits;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Sketch;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Runs;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.PieceDeclaration;
import java.util.List;

/** A square piece of a size that none of its runs uses. Without a run, the default size counts. */
final class PieceSize implements Rule<PieceDeclaration> {
  @Override
  public void check(PieceDeclaration declaration, Surroundings surroundings, Findings findings) {
    if (findings.hasErrorIn(Nodes.span(declaration))) {
      return;
    }
    TileMap map = surroundings.played(declaration).map();
    Span head = Nodes.head(Clauses.first(declaration, MapClause.class).orElseThrow());
    List<Integer> sides = sidesFor(declaration, surroundings);
    int largest = (int) Dialling.SIDE.greatest();
    if (Math.max(map.width(), map.height()) > largest) {
      findings.add(
          Code.TOO_LARGE,
          head,
          "This piece is %s by %s tiles; the limit is %3$s by %3$s"
              .formatted(map.width(), map.height(), largest));
    } else if (map.width() == map.height()
        && !sides.contains(map.width())
        && !surroundings.mayHidePiecesOrRuns()) {
      String used = Words.list(sides.stream().map(side -> side + " by " + side).toList(), "or");
      String message =
          "This piece is %1$s by %1$s tiles, but only pieces of %2$s are used unless a run says 'side %1$s'"
              .formatted(map.width(), used);
      offerToGrow(findings.add(Code.PIECE_SIZE, head, message), declaration, surroundings);
    }
  }

  static void offerToGrow(Fault fault, PieceDeclaration declaration, Surroundings surroundings) {
    Piece piece = surroundings.piece(declaration);
    sidesFor(declaration, surroundings).stream()
        .filter(side -> side >= piece.side())
        .forEach(
            side ->
                fault.withFix(
                    "Grow it to %1$s by %1$s".formatted(side),
                    PieceEdits.change(declaration, piece, Sketch.grown(piece, side))));
  }

  private static List<Integer> sidesFor(PieceDeclaration piece, Surroundings surroundings) {
    List<Integer> sides =
        surroundings.runsOf(piece).stream().map(Runs::side).distinct().sorted().toList();
    return sides.isEmpty() ? List.of(Piece.STANDARD_SIDE) : sides;
  }
}

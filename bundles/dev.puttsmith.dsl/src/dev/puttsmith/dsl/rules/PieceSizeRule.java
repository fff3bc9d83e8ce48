package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.edit.PieceEdits;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceTemplates;
import dev.puttsmith.model.golf.MPiece;
import java.util.List;

/** A square piece of a size that none of its runs uses. Without a run, the default size counts. */
final class PieceSizeRule implements ValidationRule<MPiece> {
  @Override
  public void check(
      MPiece declaration, ValidationContext validationContext, FaultCollector findings) {
    if (findings.hasErrorIn(NodeSpans.span(declaration))) {
      return;
    }
    TileMap map = validationContext.played(declaration).map();
    Span head = NodeSpans.head(declaration.getMap());
    List<Integer> sides = sidesFor(declaration, validationContext);
    int largest = (int) RunDials.SIDE.greatest();
    if (Math.max(map.width(), map.height()) > largest) {
      findings.add(
          ProblemCode.TOO_LARGE,
          head,
          "This piece is %s by %s tiles; the limit is %3$s by %3$s"
              .formatted(map.width(), map.height(), largest));
    } else if (map.width() == map.height()
        && !sides.contains(map.width())
        && !validationContext.mayHidePiecesOrRuns()) {
      String used =
          MessagePhrases.list(sides.stream().map(side -> side + " by " + side).toList(), "or");
      String message =
          "This piece is %1$s by %1$s tiles, but only pieces of %2$s are used unless a run says 'side %1$s'"
              .formatted(map.width(), used);
      offerToGrow(
          findings.add(ProblemCode.PIECE_SIZE, head, message), declaration, validationContext);
    }
  }

  static void offerToGrow(
      SourceFault fault, MPiece declaration, ValidationContext validationContext) {
    Piece piece = validationContext.piece(declaration);
    sidesFor(declaration, validationContext).stream()
        .filter(side -> side >= piece.side())
        .forEach(
            side ->
                fault.withFix(
                    "Grow it to %1$s by %1$s".formatted(side),
                    PieceEdits.change(
                        declaration, piece, PieceTemplates.grown(piece, side), List.of())));
  }

  private static List<Integer> sidesFor(MPiece piece, ValidationContext validationContext) {
    List<Integer> sides =
        validationContext.runsOf(piece).stream()
            .map(RunTranslator::side)
            .distinct()
            .sorted()
            .toList();
    return sides.isEmpty() ? List.of(Piece.STANDARD_SIDE) : sides;
  }
}

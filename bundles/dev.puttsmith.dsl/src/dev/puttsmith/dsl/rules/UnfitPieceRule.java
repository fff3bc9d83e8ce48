package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.edit.PieceEdits;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceCheck;
import dev.puttsmith.game.pieces.PieceFault.Kind;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MPiece;
import java.util.List;

/**
 * Reports in the text what the game finds wrong with a piece, by itself and among the project's
 * others.
 */
final class UnfitPieceRule implements ValidationRule<MPiece> {
  @Override
  public void check(
      MPiece declaration, ValidationContext validationContext, FaultCollector findings) {
    if (findings.hasErrorIn(NodeSpans.span(declaration))
        || !ThemeTranslator.knowsEveryGlyph(declaration)) {
      return;
    }
    Piece piece = validationContext.piece(declaration);
    var faults = PieceCheck.faultsOf(piece);
    if (faults.isEmpty() && !findings.has(ProblemCode.PIECE_SIZE)) {
      faults = validationContext.unmatched(piece);
    }
    DeclaredMap map =
        new DeclaredMap(
            declaration,
            piece.body(),
            ModelQueries.rows(declaration),
            validationContext.fairway(declaration));
    for (var found : faults) {
      List<Cell> cells = found.cells();
      Span span = cells.isEmpty() ? map.head() : spanOf(map, cells);
      SourceFault fault =
          findings
              .add(
                  new SourceFault(
                      found.kind().code(), found.kind().severity(), span, found.message()))
              .on(cells);
      if (found.kind() == Kind.PIECE_NOT_SQUARE) {
        PieceSizeRule.offerToGrow(fault, declaration, validationContext);
      } else if (found.kind() == Kind.PIECE_ROLE) {
        offerRole(fault, declaration, piece);
      } else if (!cells.isEmpty()) {
        fault.withFix("Close the opening", map.paint(cells, Tile.VOID));
      }
    }
  }

  /** The first cell, and those that follow it in its row. */
  private static Span spanOf(DeclaredMap map, List<Cell> cells) {
    Cell last = cells.get(0);
    while (cells.contains(last.step(Direction.RIGHT))) {
      last = last.step(Direction.RIGHT);
    }
    return Span.between(map.span(cells.get(0)).offset(), map.span(last).end());
  }

  private static void offerRole(SourceFault fault, MPiece declaration, Piece piece) {
    TileMap map = piece.body().map();
    boolean tee = map.first(Tile.TEE).isPresent();
    boolean cup = map.first(Tile.CUP).isPresent();
    PieceRole fitting = tee ? PieceRole.START : cup ? PieceRole.FINISH : PieceRole.GREEN;
    if (fitting != piece.role() && !(tee && cup)) {
      Piece wanted =
          new Piece(
              piece.body(),
              fitting,
              piece.tags(),
              piece.weight(),
              piece.turns(),
              piece.mirrors(),
              piece.clear());
      fault.withFix(
          "Make it a " + fitting.word(), PieceEdits.change(declaration, piece, wanted, List.of()));
    }
  }
}

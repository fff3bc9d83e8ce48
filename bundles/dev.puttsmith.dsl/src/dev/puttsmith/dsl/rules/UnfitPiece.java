package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.PieceEdits;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Fault.Kind;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceCheck;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Looks;
import dev.puttsmith.model.golf.PieceDeclaration;
import java.util.List;

/** Reports in the text what the game finds wrong with a piece, by itself and among the project's others. */
final class UnfitPiece implements Rule<PieceDeclaration> {
  @Override
  public void check(PieceDeclaration declaration, Surroundings surroundings, Findings findings) {
    if (findings.hasErrorIn(Nodes.span(declaration)) || !Looks.knowsEveryGlyph(declaration)) {
      return;
    }
    Piece piece = surroundings.piece(declaration);
    var faults = PieceCheck.faultsOf(piece);
    if (faults.isEmpty() && !findings.has(Code.PIECE_SIZE)) {
      faults = surroundings.unmatched(piece);
    }
    WrittenMap map =
        new WrittenMap(
            declaration,
            piece.body(),
            Clauses.rows(declaration),
            surroundings.fairway(declaration));
    for (var found : faults) {
      List<Cell> cells = found.cells();
      Span span = cells.isEmpty() ? map.head() : spanOf(map, cells);
      Fault fault =
          findings
              .add(new Fault(found.kind().code(), found.kind().severity(), span, found.message()))
              .on(cells);
      if (found.kind() == Kind.NOT_SQUARE) {
        PieceSize.offerToGrow(fault, declaration, surroundings);
      } else if (found.kind() == Kind.WRONG_ROLE) {
        offerRole(fault, declaration, piece);
      } else if (!cells.isEmpty()) {
        fault.withFix("Close the opening", map.paint(cells, Tile.VOID));
      }
    }
  }

  /** The first cell, and those that follow it in its row. */
  private static Span spanOf(WrittenMap map, List<Cell> cells) {
    Cell last = cells.get(0);
    while (cells.contains(last.step(Direction.RIGHT))) {
      last = last.step(Direction.RIGHT);
    }
    return Span.between(map.span(cells.get(0)).offset(), map.span(last).end());
  }

  private static void offerRole(Fault fault, PieceDeclaration declaration, Piece piece) {
    TileMap map = piece.body().map();
    boolean tee = map.first(Tile.TEE).isPresent();
    boolean cup = map.first(Tile.CUP).isPresent();
    Role fitting = tee ? Role.START : cup ? Role.FINISH : Role.GREEN;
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
      fault.withFix("Make it a " + fitting.word(), PieceEdits.change(declaration, piece, wanted));
    }
  }
}

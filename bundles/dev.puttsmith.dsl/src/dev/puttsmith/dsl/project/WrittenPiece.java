package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.edit.PieceEdits;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Trial;
import dev.puttsmith.model.golf.PieceDeclaration;
import java.util.List;
import java.util.Optional;

/** A piece and its declaration. */
final class WrittenPiece extends WrittenHole implements PieceSource {
  private final PieceDeclaration declaration;
  private final Piece piece;

  WrittenPiece(
      FileSnapshot snapshot,
      PieceDeclaration declaration,
      Piece piece,
      List<Problem> errors,
      Optional<Tuned> tuned) {
    super(snapshot, declaration, piece.body(), errors, tuned);
    this.declaration = declaration;
    this.piece = piece;
  }

  @Override
  public Piece piece() {
    return piece;
  }

  @Override
  public Optional<HoleSource> alone() {
    return Trial.of(piece)
        .map(trial -> new WrittenHole(snapshot(), declaration, trial, errors(), Optional.empty()));
  }

  @Override
  public Edit editTo(String label, Piece wanted) {
    return snapshot().edit(label, PieceEdits.change(declaration, piece, wanted));
  }
}

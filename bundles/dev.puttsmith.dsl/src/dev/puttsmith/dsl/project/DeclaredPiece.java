package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.edit.PieceEdits;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceTrial;
import dev.puttsmith.model.golf.MPiece;
import java.util.List;
import java.util.Optional;

/** A piece and its declaration. */
final class DeclaredPiece extends DeclaredHole implements PieceSource {
  private final MPiece declaration;
  private final Piece piece;

  DeclaredPiece(
      FileSnapshot snapshot,
      MPiece declaration,
      Piece piece,
      List<Problem> errors,
      Optional<DeclaredProfile> tuned) {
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
    return PieceTrial.of(piece)
        .map(trial -> new DeclaredHole(snapshot(), declaration, trial, errors(), Optional.empty()));
  }

  @Override
  public FileEdit editTo(String label, Piece wanted) {
    return snapshot().edit(label, PieceEdits.change(declaration, piece, wanted));
  }
}

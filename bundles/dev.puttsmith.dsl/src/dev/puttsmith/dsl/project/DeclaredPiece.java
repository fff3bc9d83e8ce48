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

/** A piece and where it is written. */
final class DeclaredPiece extends DeclaredHole implements PieceSource {
  private final Piece piece;

  DeclaredPiece(
      FileSnapshot snapshot,
      HoleSpans spans,
      Piece piece,
      List<Problem> errors,
      Optional<DeclaredProfile> tuned) {
    super(snapshot, spans, piece.body(), errors, tuned);
    this.piece = piece;
  }

  @Override
  public Piece piece() {
    return piece;
  }

  @Override
  public Optional<HoleSource> alone() {
    return PieceTrial.of(piece)
        .map(trial -> new DeclaredHole(snapshot(), spans, trial, errors(), Optional.empty()));
  }

  @Override
  public FileEdit editTo(String label, Piece wanted) {
    return snapshot()
        .bringingNeeds(
            label,
            PieceEdits.change(
                snapshot().model().declarationAt(span(), MPiece.class),
                piece,
                wanted,
                snapshot().presetsFor(wanted.body())),
            piece.body(),
            wanted.body());
  }
}

package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.util.Optional;

/**
 * The hole that the plan, the preview and the other views are on. It may be the body of a piece.
 *
 * @param stale whether the text has a syntax error, so that this is its last valid version and may
 *     not be edited
 */
public record ShownHole(HoleSource source, boolean stale) {
  public HoleId id() {
    return HoleId.of(source);
  }

  public Hole hole() {
    return source.hole();
  }

  public Optional<Piece> piece() {
    return source instanceof PieceSource written ? Optional.of(written.piece()) : Optional.empty();
  }
}

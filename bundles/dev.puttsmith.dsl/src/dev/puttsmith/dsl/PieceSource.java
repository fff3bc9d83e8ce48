package dev.puttsmith.dsl;

import dev.puttsmith.game.pieces.Piece;
import java.util.Optional;

/**
 * A piece and the text that it came from. As a {@link HoleSource} it gives and edits the piece's
 * body, under the physics, tile size and theme of the first run that has it in scope. A piece
 * cannot declare a par, a hint, a tile size or a solution, so an edit leaves them out. Few pieces
 * are {@link #playable} as they stand; ask {@link #errors} whether one is valid.
 */
public interface PieceSource extends HoleSource {
  Piece piece();

  /**
   * The piece as a hole to play and to check, from its tee or its lowest opening; empty if it has
   * no two places between which to play. Make edits through the piece, not through this.
   */
  Optional<HoleSource> alone();

  /** The smallest edit after which the text reads as the wanted piece, body and all. */
  FileEdit editTo(String label, Piece wanted);
}

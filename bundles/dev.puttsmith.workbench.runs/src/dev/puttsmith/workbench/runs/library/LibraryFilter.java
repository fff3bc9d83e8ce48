package dev.puttsmith.workbench.runs.library;

import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import java.util.Optional;

/** Narrows the library down to a role, a tag or both. */
record LibraryFilter(Optional<PieceRole> role, Optional<String> tag) {
  static final LibraryFilter NONE = new LibraryFilter(Optional.empty(), Optional.empty());

  boolean matches(Piece piece) {
    return role.map(piece.role()::equals).orElse(true)
        && tag.map(piece.tags()::contains).orElse(true);
  }
}

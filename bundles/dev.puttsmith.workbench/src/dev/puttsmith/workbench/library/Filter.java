package dev.puttsmith.workbench.library;

import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Role;
import java.util.Optional;

/** Narrows the library down to a role, a tag or both. */
record Filter(Optional<Role> role, Optional<String> tag) {
  static final Filter NONE = new Filter(Optional.empty(), Optional.empty());

  boolean passes(Piece piece) {
    return role.map(piece.role()::equals).orElse(true)
        && tag.map(piece.tags()::contains).orElse(true);
  }
}

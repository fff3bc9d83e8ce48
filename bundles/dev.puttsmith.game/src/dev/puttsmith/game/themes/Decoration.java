package dev.puttsmith.game.themes;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Dials;
import java.util.Optional;

/**
 * Something that stands beside the course. It is placed by bearing, so that one theme suits holes
 * of any size.
 */
public record Decoration(Kind kind, Dials dials, Optional<Art> art) {

  /** Files and exports name each in lower case. */
  public enum Kind {
    WINDMILL,
    CASTLE,
    FLAG,
    TREE
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.MappedDeclaration;

/**
 * Checks the map of a hole, unless its rows have proved to be something other than rows of tiles.
 */
interface MapRule extends Rule<MappedDeclaration> {
  void check(WrittenMap map, Findings findings);

  default boolean appliesTo(MappedDeclaration hole) {
    return !Clauses.rows(hole).isEmpty();
  }

  @Override
  default void check(MappedDeclaration hole, Surroundings surroundings, Findings findings) {
    if (appliesTo(hole)
        && !findings.has(Code.TOO_LARGE, Code.GLUED_COMMENT, Code.ELLIPSIS, Code.SPACED_TILES)) {
      check(
          new WrittenMap(
              hole, surroundings.played(hole), Clauses.rows(hole), surroundings.fairway(hole)),
          findings);
    }
  }
}

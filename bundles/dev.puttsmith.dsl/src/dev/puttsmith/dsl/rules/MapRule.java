package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MMappedDeclaration;

/**
 * Checks the map of a hole, unless its rows have proved to be something other than rows of tiles.
 */
interface MapRule extends ValidationRule<MMappedDeclaration> {
  void check(DeclaredMap map, FaultCollector findings);

  default boolean appliesTo(MMappedDeclaration hole) {
    return !ModelQueries.rows(hole).isEmpty();
  }

  @Override
  default void check(
      MMappedDeclaration hole, ValidationContext validationContext, FaultCollector findings) {
    if (appliesTo(hole)
        && !findings.has(
            ProblemCode.TOO_LARGE,
            ProblemCode.GLUED_COMMENT,
            ProblemCode.ELLIPSIS,
            ProblemCode.SPACED_TILES)) {
      check(
          new DeclaredMap(
              hole,
              validationContext.played(hole),
              ModelQueries.rows(hole),
              validationContext.fairway(hole)),
          findings);
    }
  }
}

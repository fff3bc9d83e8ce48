package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.Row;
import java.util.List;

/**
 * Checks the map of a hole, unless its rows have proved to be something other than rows of tiles.
 */
interface MapRule extends Rule<MappedDeclaration> {
  void check(WrittenMap map, Findings findings);

  @Override
  default void check(MappedDeclaration hole, Surroundings surroundings, Findings findings) {
    List<Row> rows = Clauses.rows(hole);
    if (!rows.isEmpty()
        && !findings.has(Code.TOO_LARGE, Code.GLUED_COMMENT, Code.ELLIPSIS, Code.SPACED_TILES)) {
      check(new WrittenMap(hole, surroundings.played(hole), rows), findings);
    }
  }
}

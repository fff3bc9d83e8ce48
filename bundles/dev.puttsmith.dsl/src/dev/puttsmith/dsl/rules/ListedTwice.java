package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import java.util.HashSet;
import java.util.Set;

/** Exports name their files after holes, so a course can hold each hole only once. */
final class ListedTwice implements Rule<CourseDeclaration> {
  @Override
  public void check(CourseDeclaration course, Surroundings surroundings, Findings findings) {
    Set<HoleDeclaration> listed = new HashSet<>();
    for (HoleEntry entry : Clauses.entries(course)) {
      if (Clauses.linked(entry.getHole()).isPresent() && !listed.add(entry.getHole())) {
        findings
            .add(
                Code.DUPLICATE_NAME,
                Nodes.span(entry),
                "This course already lists " + Words.quote(Nodes.text(entry)))
            .withFix("List it only once", ListEdits.remove(Rewrite.of(entry), entry));
      }
    }
  }
}

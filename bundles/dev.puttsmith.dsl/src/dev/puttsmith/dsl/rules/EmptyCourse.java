package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import java.util.stream.Collectors;

/** A course with nothing to play. */
final class EmptyCourse implements Rule<CourseDeclaration> {
  @Override
  public void check(CourseDeclaration course, Surroundings surroundings, Findings findings) {
    if (!Clauses.entries(course).isEmpty()) {
      return;
    }
    Fault fault = findings.add(Code.EMPTY_COURSE, Nodes.name(course), "This course lists no holes");
    String names =
        GolfResource.of(course)
            .inSight(HoleDeclaration.class)
            .map(Declaration::getName)
            .distinct()
            .collect(Collectors.joining(", "));
    if (!names.isEmpty()) {
      fault.withFix("List every hole in sight", CourseEdits.append(course, names));
    }
  }
}

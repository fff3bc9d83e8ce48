package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MHole;
import java.util.stream.Collectors;

/** A course with nothing to play. */
final class EmptyCourseRule implements ValidationRule<MCourse> {
  @Override
  public void check(MCourse course, ValidationContext validationContext, FaultCollector findings) {
    if (!course.getEntries().isEmpty()) {
      return;
    }
    SourceFault fault =
        findings.add(
            ProblemCode.EMPTY_COURSE, NodeSpans.name(course), "This course lists no holes");
    String names =
        GolfResource.of(course)
            .inScope(MHole.class)
            .map(MDeclaration::getName)
            .distinct()
            .collect(Collectors.joining(", "));
    if (!names.isEmpty()) {
      fault.withFix("List every hole in sight", CourseEdits.append(course, names));
    }
  }
}

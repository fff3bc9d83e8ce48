package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MHole;
import java.util.List;

/** Each course plays a hole in its own way, but an editor can show only one of them. */
final class CoursesDisagreeRule implements ValidationRule<MHole> {
  @Override
  public void check(MHole hole, ValidationContext validationContext, FaultCollector findings) {
    List<MCourse> courses = validationContext.coursesOf(hole);
    for (int i = 1; i < courses.size(); i++) {
      PlayConditions first = PlayConditions.of(hole, courses.get(0));
      PlayConditions other = PlayConditions.of(hole, courses.get(i));
      boolean samePhysics = first.profile().equals(other.profile());
      if (first.isSound()
          && other.isSound()
          && (!samePhysics || first.tileMetres() != other.tileMetres())) {
        findings.add(
            ProblemCode.COURSES_DISAGREE,
            NodeSpans.name(hole),
            "Courses %1$s and %2$s give this hole different %3$s; on its own it follows %1$s"
                .formatted(
                    MessagePhrases.quote(courses.get(0).getName()),
                    MessagePhrases.quote(courses.get(i).getName()),
                    samePhysics ? "tile sizes" : "physics"));
        return;
      }
    }
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import java.util.List;

/** Each course plays a hole in its own way, but an editor can show only one of them. */
final class CoursesDisagree implements Rule<HoleDeclaration> {
  @Override
  public void check(HoleDeclaration hole, Surroundings surroundings, Findings findings) {
    List<CourseDeclaration> courses = surroundings.coursesOf(hole);
    for (int i = 1; i < courses.size(); i++) {
      Conditions first = Conditions.of(hole, courses.get(0));
      Conditions other = Conditions.of(hole, courses.get(i));
      boolean samePhysics = first.profile().equals(other.profile());
      if (first.isSound()
          && other.isSound()
          && (!samePhysics || first.tileMetres() != other.tileMetres())) {
        findings.add(
            Code.COURSES_DISAGREE,
            Nodes.name(hole),
            "Courses %1$s and %2$s give this hole different %3$s; on its own it follows %1$s"
                .formatted(
                    Words.quote(courses.get(0).getName()),
                    Words.quote(courses.get(i).getName()),
                    samePhysics ? "tile sizes" : "physics"));
        return;
      }
    }
  }
}

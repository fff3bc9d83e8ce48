package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import java.util.HashSet;
import java.util.Set;

/** Exports name their files after holes, so a course can hold each hole only once. */
final class HoleListedTwiceRule implements ValidationRule<CourseDeclaration> {
  @Override
  public void check(
      CourseDeclaration course, ValidationContext validationContext, FaultCollector findings) {
    Set<HoleDeclaration> listed = new HashSet<>();
    for (HoleEntry entry : ClauseFinder.entries(course)) {
      if (ClauseFinder.linked(entry.getHole()).isPresent() && !listed.add(entry.getHole())) {
        findings
            .add(
                ProblemCode.DUPLICATE_NAME,
                NodeSpans.span(entry),
                "This course already lists " + MessagePhrases.quote(NodeSpans.text(entry)))
            .withFix("List it only once", ListEdits.remove(TextRewrite.of(entry), entry));
      }
    }
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MHoleEntry;
import java.util.HashSet;
import java.util.Set;

/** Exports name their files after holes, so a course can hold each hole only once. */
final class HoleListedTwiceRule implements ValidationRule<MCourse> {
  @Override
  public void check(MCourse course, ValidationContext validationContext, FaultCollector findings) {
    Set<MHole> listed = new HashSet<>();
    for (MHoleEntry entry : course.getEntries()) {
      if (ModelQueries.linked(entry.getHole()).isPresent() && !listed.add(entry.getHole())) {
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

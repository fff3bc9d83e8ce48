package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.LandTranslator;
import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MHolePlacement;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A site places each hole of its course once, and no other. */
final class BadBerthRule implements ValidationRule<MCourse> {
  @Override
  public void check(MCourse course, ValidationContext validationContext, FaultCollector findings) {
    List<MHole> listed = course.getEntries().stream().map(MHoleEntry::getHole).toList();
    Set<MHole> placed = new HashSet<>();
    for (MHolePlacement berth :
        Optional.ofNullable(course.getSite()).map(LandTranslator::berths).orElse(List.of())) {
      String name = berth.getHole().getName();
      Span span = NodeSpans.span(berth, MGolfPackage.Literals.HOLE_PLACEMENT__HOLE);
      TextRewrite removal = TextRewrite.of(berth).remove(berth);
      if (!placed.add(berth.getHole())) {
        findings
            .add(
                ProblemCode.DUPLICATE_NAME,
                span,
                "This site already places " + MessagePhrases.quote(name))
            .withFix("Place it only once", removal);
      } else if (!listed.contains(berth.getHole()) && !findings.has(ProblemCode.UNKNOWN_NAME)) {
        findings
            .add(
                ProblemCode.UNLISTED_HOLE,
                span,
                MessagePhrases.quote(name) + " is not among this course's holes")
            .withFix("List it", CourseEdits.append(course, name))
            .withFix("Take it off the site", removal);
      }
    }
  }
}

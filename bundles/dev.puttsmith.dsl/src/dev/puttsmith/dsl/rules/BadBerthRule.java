package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.LandTranslator;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import dev.puttsmith.model.golf.SiteClause;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A site places each hole of its course once, and no other. */
final class BadBerthRule implements ValidationRule<CourseDeclaration> {
  @Override
  public void check(
      CourseDeclaration course, ValidationContext validationContext, FaultCollector findings) {
    List<HoleDeclaration> listed =
        ClauseFinder.entries(course).stream().map(HoleEntry::getHole).toList();
    Set<HoleDeclaration> placed = new HashSet<>();
    for (BerthClause berth :
        ClauseFinder.first(course, SiteClause.class)
            .map(LandTranslator::berths)
            .orElse(List.of())) {
      String name = berth.getHole().getName();
      Span span = NodeSpans.span(berth, GolfPackage.Literals.BERTH_CLAUSE__HOLE);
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

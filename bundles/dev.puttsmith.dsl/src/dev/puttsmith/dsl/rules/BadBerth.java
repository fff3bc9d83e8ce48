package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Grounds;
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
final class BadBerth implements Rule<CourseDeclaration> {
  @Override
  public void check(CourseDeclaration course, Surroundings surroundings, Findings findings) {
    List<HoleDeclaration> listed =
        Clauses.entries(course).stream().map(HoleEntry::getHole).toList();
    Set<HoleDeclaration> placed = new HashSet<>();
    for (BerthClause berth :
        Clauses.first(course, SiteClause.class).map(Grounds::berths).orElse(List.of())) {
      String name = berth.getHole().getName();
      Span span = Nodes.span(berth, GolfPackage.Literals.BERTH_CLAUSE__HOLE);
      Rewrite removal = Rewrite.of(berth).remove(berth);
      if (!placed.add(berth.getHole())) {
        findings
            .add(Code.DUPLICATE_NAME, span, "This site already places " + Words.quote(name))
            .withFix("Place it only once", removal);
      } else if (!listed.contains(berth.getHole()) && !findings.has(Code.UNKNOWN_NAME)) {
        findings
            .add(Code.UNLISTED_HOLE, span, Words.quote(name) + " is not among this course's holes")
            .withFix("List it", CourseEdits.append(course, name))
            .withFix("Take it off the site", removal);
      }
    }
  }
}

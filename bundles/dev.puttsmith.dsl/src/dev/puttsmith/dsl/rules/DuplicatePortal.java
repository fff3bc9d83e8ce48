package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.PortalClause;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two pairs of portals with one name, in one hole or piece. */
final class DuplicatePortal implements Rule<MappedDeclaration> {
  @Override
  public void check(MappedDeclaration mapped, Surroundings surroundings, Findings findings) {
    List<PortalClause> portals = Clauses.all(mapped, PortalClause.class);
    Set<String> taken =
        portals.stream().map(PortalClause::getName).collect(Collectors.toCollection(HashSet::new));
    Set<String> met = new HashSet<>();
    for (PortalClause portal : portals) {
      String name = portal.getName();
      if (!met.add(name)) {
        findings
            .add(
                Code.DUPLICATE_NAME,
                Nodes.span(portal, GolfPackage.Literals.PORTAL_CLAUSE__NAME),
                "This %s already has a portal called %s"
                    .formatted(Nodes.kind(mapped), Words.quote(name)))
            .withRespelling(
                Stream.iterate(2, next -> next + 1)
                    .map(next -> name + next)
                    .filter(taken::add)
                    .findFirst()
                    .orElseThrow());
      }
    }
  }
}

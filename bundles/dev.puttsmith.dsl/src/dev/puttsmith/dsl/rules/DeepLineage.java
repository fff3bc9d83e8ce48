package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Profiles;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import java.util.List;

/** A profile whose {@code extends} chain is longer than the limit. */
final class DeepLineage implements Rule<PhysicsDeclaration> {
  @Override
  public void check(PhysicsDeclaration physics, Surroundings surroundings, Findings findings) {
    List<PhysicsDeclaration> lineage = Profiles.lineage(physics);
    Clauses.linked(lineage.get(lineage.size() - 1).getBase())
        .filter(beyond -> !lineage.contains(beyond))
        .ifPresent(
            beyond ->
                findings.add(
                    Code.TOO_LARGE,
                    Nodes.span(physics, GolfPackage.Literals.PHYSICS_DECLARATION__BASE),
                    "This makes a chain of more than %s profiles; extend an earlier one"
                        .formatted(Profiles.MOST_GENERATIONS)));
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.ProfileTranslator;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import java.util.List;

/** A profile whose {@code extends} chain is longer than the limit. */
final class DeepExtendsRule implements ValidationRule<PhysicsDeclaration> {
  @Override
  public void check(
      PhysicsDeclaration physics, ValidationContext validationContext, FaultCollector findings) {
    List<PhysicsDeclaration> lineage = ProfileTranslator.extendsChain(physics);
    ClauseFinder.linked(lineage.get(lineage.size() - 1).getBase())
        .filter(beyond -> !lineage.contains(beyond))
        .ifPresent(
            beyond ->
                findings.add(
                    ProblemCode.TOO_LARGE,
                    NodeSpans.span(physics, GolfPackage.Literals.PHYSICS_DECLARATION__BASE),
                    "This makes a chain of more than %s profiles; extend an earlier one"
                        .formatted(ProfileTranslator.MAX_EXTENDS_DEPTH)));
  }
}

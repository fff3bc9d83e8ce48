package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPhysics;
import java.util.List;

/** A profile whose {@code extends} chain is longer than the limit. */
final class DeepExtendsRule implements ValidationRule<MPhysics> {
  @Override
  public void check(
      MPhysics physics, ValidationContext validationContext, FaultCollector findings) {
    List<MPhysics> lineage = ProfileTranslator.extendsChain(physics);
    ModelQueries.linked(lineage.get(lineage.size() - 1).getBase())
        .filter(beyond -> !lineage.contains(beyond))
        .ifPresent(
            beyond ->
                findings.add(
                    ProblemCode.TOO_LARGE,
                    NodeSpans.span(physics, MGolfPackage.Literals.PHYSICS__BASE),
                    "This makes a chain of more than %s profiles; extend an earlier one"
                        .formatted(ProfileTranslator.MAX_EXTENDS_DEPTH)));
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Profiles;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Profiles that extend each other have nothing to start from. The first of them is reported. */
final class ExtendsCycle implements Rule<PhysicsDeclaration> {
  static final Comparator<Declaration> TEXT_ORDER =
      Comparator.comparing((Declaration each) -> GolfResource.of(each).file())
          .thenComparingInt(each -> Nodes.span(each).offset());

  @Override
  public void check(PhysicsDeclaration physics, Surroundings surroundings, Findings findings) {
    List<PhysicsDeclaration> lineage = Profiles.lineage(physics);
    if (lineage.get(lineage.size() - 1).getBase() != physics
        || Collections.min(lineage, TEXT_ORDER) != physics) {
      return;
    }
    List<String> between =
        lineage.stream().skip(1).map(each -> Words.quote(each.getName())).toList();
    Fault fault =
        findings.add(
            Code.EXTENDS_CYCLE,
            Nodes.span(physics, GolfPackage.Literals.PHYSICS_DECLARATION__BASE),
            Words.quote(physics.getName())
                + " extends itself"
                + (between.isEmpty() ? "" : ", through " + Words.list(between, "and")));
    Profiles.BUILT_IN.forEach(builtIn -> fault.withRespelling(builtIn.name()));
  }
}

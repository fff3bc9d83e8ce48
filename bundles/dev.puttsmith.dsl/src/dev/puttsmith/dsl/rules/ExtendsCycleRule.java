package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPhysics;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Profiles that extend each other have nothing to start from. The first of them is reported. */
final class ExtendsCycleRule implements ValidationRule<MPhysics> {
  static final Comparator<MDeclaration> TEXT_ORDER =
      Comparator.comparing((MDeclaration each) -> GolfResource.of(each).file())
          .thenComparingInt(each -> NodeSpans.span(each).offset());

  @Override
  public void check(
      MPhysics physics, ValidationContext validationContext, FaultCollector findings) {
    List<MPhysics> lineage = ProfileTranslator.extendsChain(physics);
    if (lineage.get(lineage.size() - 1).getBase() != physics
        || Collections.min(lineage, TEXT_ORDER) != physics) {
      return;
    }
    List<String> between =
        lineage.stream().skip(1).map(each -> MessagePhrases.quote(each.getName())).toList();
    SourceFault fault =
        findings.add(
            ProblemCode.EXTENDS_CYCLE,
            NodeSpans.span(physics, MGolfPackage.Literals.PHYSICS__BASE),
            MessagePhrases.quote(physics.getName())
                + " extends itself"
                + (between.isEmpty() ? "" : ", through " + MessagePhrases.list(between, "and")));
    ProfileTranslator.BUILT_IN.forEach(builtIn -> fault.withRespelling(builtIn.name()));
  }
}

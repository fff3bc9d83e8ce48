package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MRun;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Runs whose {@code after} clauses form a cycle can never be played. The first of them is reported.
 */
final class RunCycleRule implements ValidationRule<MRun> {
  @Override
  public void check(MRun run, ValidationContext validationContext, FaultCollector findings) {
    Set<MRun> chain = new LinkedHashSet<>();
    Optional<MRun> next = Optional.of(run);
    while (next.isPresent() && chain.add(next.get())) {
      next = RunTranslator.prerequisiteOf(next.get());
    }
    if (!next.equals(Optional.of(run))
        || Collections.min(chain, ExtendsCycleRule.TEXT_ORDER) != run) {
      return;
    }
    List<String> between =
        chain.stream().skip(1).map(each -> MessagePhrases.quote(each.getName())).toList();
    Clause after = Clause.first(run, MGolfPackage.Literals.RUN__AFTER).orElseThrow();
    findings
        .add(
            ProblemCode.AFTER_CYCLE,
            after.value(),
            MessagePhrases.quote(run.getName())
                + " comes after itself"
                + (between.isEmpty() ? "" : ", through " + MessagePhrases.list(between, "and"))
                + ", so it is never unlocked")
        .withFix("Unlock it from the start", TextRewrite.of(run).remove(after));
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Runs;
import dev.puttsmith.model.golf.AfterClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.RunDeclaration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs whose {@code after} clauses form a cycle can never be played. The first of them is reported. */
final class AfterCycle implements Rule<RunDeclaration> {
  @Override
  public void check(RunDeclaration run, Surroundings surroundings, Findings findings) {
    Set<RunDeclaration> chain = new LinkedHashSet<>();
    Optional<RunDeclaration> next = Optional.of(run);
    while (next.isPresent() && chain.add(next.get())) {
      next = Runs.before(next.get());
    }
    if (!next.equals(Optional.of(run)) || Collections.min(chain, ExtendsCycle.TEXT_ORDER) != run) {
      return;
    }
    List<String> between = chain.stream().skip(1).map(each -> Words.quote(each.getName())).toList();
    AfterClause after = Clauses.first(run, AfterClause.class).orElseThrow();
    findings
        .add(
            Code.AFTER_CYCLE,
            Nodes.span(after, GolfPackage.Literals.AFTER_CLAUSE__RUN),
            Words.quote(run.getName())
                + " comes after itself"
                + (between.isEmpty() ? "" : ", through " + Words.list(between, "and"))
                + ", so it is never unlocked")
        .withFix("Unlock it from the start", Rewrite.of(after).remove(after));
  }
}

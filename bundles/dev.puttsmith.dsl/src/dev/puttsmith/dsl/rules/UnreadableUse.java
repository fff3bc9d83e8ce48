package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.Use;

/** A {@code use} of something that is missing or cannot be read. */
final class UnreadableUse implements Rule<Use> {
  @Override
  public void check(Use use, Surroundings surroundings, Findings findings) {
    surroundings
        .failureOf(use)
        .ifPresent(
            reason ->
                findings
                    .add(
                        Code.UNREADABLE_USE,
                        Nodes.span(use, GolfPackage.Literals.USE__PATH),
                        "Cannot use " + Words.quote(use.getPath()) + ": " + reason)
                    .withFix("Remove this use", Rewrite.of(use).remove(use)));
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MUse;

/** A {@code use} of something that is missing or cannot be read. */
final class UnreadableUseRule implements ValidationRule<MUse> {
  @Override
  public void check(MUse use, ValidationContext validationContext, FaultCollector findings) {
    validationContext
        .failureOf(use)
        .ifPresent(
            reason ->
                findings
                    .add(
                        ProblemCode.UNREADABLE_USE,
                        NodeSpans.span(use, MGolfPackage.Literals.USE__PATH),
                        "Cannot use " + MessagePhrases.quote(use.getPath()) + ": " + reason)
                    .withFix("Remove this use", TextRewrite.of(use).remove(use)));
  }
}

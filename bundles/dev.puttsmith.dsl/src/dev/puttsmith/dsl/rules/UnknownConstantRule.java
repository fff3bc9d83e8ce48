package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MSetting;
import java.util.List;
import java.util.Optional;

/** A line of a physics block that sets nothing. */
final class UnknownConstantRule implements ValidationRule<MPhysics> {
  @Override
  public void check(
      MPhysics physics, ValidationContext validationContext, FaultCollector findings) {
    List<String> keywords = NumberField.allOf(physics).stream().map(NumberField::keyword).toList();
    for (MSetting setting : physics.getSettings()) {
      if (NumberField.of(setting).isEmpty()) {
        Optional<String> meant = MessagePhrases.nearest(setting.getKey(), keywords);
        SourceFault fault =
            findings.add(
                ProblemCode.UNKNOWN_CONSTANT,
                NodeSpans.head(setting),
                "Physics has no constant "
                    + MessagePhrases.quote(setting.getKey())
                    + MessagePhrases.didYouMean(meant));
        meant.ifPresent(fault::withRespelling);
        fault.withFix("Remove it", TextRewrite.of(setting).remove(setting));
      }
    }
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MPhysics;
import java.util.List;
import java.util.Optional;

/** A line of a physics block that sets nothing. */
final class UnknownConstantRule implements ValidationRule<MPhysics> {
  @Override
  public void check(
      MPhysics physics, ValidationContext validationContext, FaultCollector findings) {
    List<String> keywords =
        NumberField.dialsOf(physics.eClass()).stream().map(NumberField::keyword).toList();
    for (WrittenDial setting : WrittenDial.all(physics)) {
      if (setting.field().isEmpty()) {
        Optional<String> meant = MessagePhrases.nearest(setting.name(), keywords);
        SourceFault fault =
            findings.add(
                ProblemCode.UNKNOWN_CONSTANT,
                setting.clause().head(),
                "Physics has no constant "
                    + MessagePhrases.quote(setting.name())
                    + MessagePhrases.didYouMean(meant));
        meant.ifPresent(fault::withRespelling);
        fault.withFix("Remove it", TextRewrite.of(physics).remove(setting.clause()));
      }
    }
  }
}

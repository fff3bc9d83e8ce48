package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.Setting;
import java.util.List;
import java.util.Optional;

/** A line of a physics block that sets nothing. */
final class UnknownConstant implements Rule<PhysicsDeclaration> {
  @Override
  public void check(PhysicsDeclaration physics, Surroundings surroundings, Findings findings) {
    List<String> keywords = Field.allOf(physics).stream().map(Field::keyword).toList();
    for (Setting setting : physics.getSettings()) {
      if (Field.of(setting).isEmpty()) {
        Optional<String> meant = Words.nearest(setting.getKey(), keywords);
        Fault fault =
            findings.add(
                Code.UNKNOWN_CONSTANT,
                Nodes.head(setting),
                "Physics has no constant "
                    + Words.quote(setting.getKey())
                    + Words.didYouMean(meant));
        meant.ifPresent(fault::withRespelling);
        fault.withFix("Remove it", Rewrite.of(setting).remove(setting));
      }
    }
  }
}

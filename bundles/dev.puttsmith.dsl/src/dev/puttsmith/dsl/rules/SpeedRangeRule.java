package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;

/** Power runs from the least speed to the greatest, so the one must be below the other. */
final class SpeedRangeRule implements ValidationRule<MPhysics> {

  @Override
  public void check(
      MPhysics physics, ValidationContext validationContext, FaultCollector findings) {
    PhysicsProfile profile = ProfileTranslator.of(physics);
    if (profile.get(PhysicsConstant.MIN_SPEED) < profile.get(PhysicsConstant.MAX_SPEED)
        || !ProfileTranslator.isSound(physics)) {
      return;
    }
    NumberField.of(PhysicsConstant.MIN_SPEED)
        .in(physics)
        .or(() -> NumberField.of(PhysicsConstant.MAX_SPEED).in(physics))
        .ifPresent(
            setting ->
                findings.add(
                    ProblemCode.SPEED_RANGE,
                    NodeSpans.span(setting),
                    "minSpeed (%s) must be less than maxSpeed (%s)"
                        .formatted(
                            LiteralSyntax.number(profile.get(PhysicsConstant.MIN_SPEED)),
                            LiteralSyntax.number(profile.get(PhysicsConstant.MAX_SPEED)))));
  }
}

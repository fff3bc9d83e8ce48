package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.WrittenDial;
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
    WrittenDial.first(physics, PhysicsConstant.MIN_SPEED.keyword())
        .or(() -> WrittenDial.first(physics, PhysicsConstant.MAX_SPEED.keyword()))
        .ifPresent(
            setting ->
                findings.add(
                    ProblemCode.SPEED_RANGE,
                    setting.span(),
                    "minSpeed (%s) must be less than maxSpeed (%s)"
                        .formatted(
                            LiteralSyntax.number(profile.get(PhysicsConstant.MIN_SPEED)),
                            LiteralSyntax.number(profile.get(PhysicsConstant.MAX_SPEED)))));
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Profiles;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;

/** Power runs from the least speed to the greatest, so the one must be below the other. */
final class SpeedRange implements Rule<PhysicsDeclaration> {

  @Override
  public void check(PhysicsDeclaration physics, Surroundings surroundings, Findings findings) {
    Profile profile = Profiles.of(physics);
    if (profile.get(Constant.MIN_SPEED) < profile.get(Constant.MAX_SPEED)
        || !Profiles.isSound(physics)) {
      return;
    }
    Field.of(Constant.MIN_SPEED)
        .in(physics)
        .or(() -> Field.of(Constant.MAX_SPEED).in(physics))
        .ifPresent(
            setting ->
                findings.add(
                    Code.SPEED_RANGE,
                    Nodes.span(setting),
                    "minSpeed (%s) must be less than maxSpeed (%s)"
                        .formatted(
                            Literals.number(profile.get(Constant.MIN_SPEED)),
                            Literals.number(profile.get(Constant.MAX_SPEED)))));
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Measure;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.Quantity;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import java.util.List;

/** A recorded shot that no player could make under the hole's physics. */
final class ShotOutOfRange implements Rule<HoleDeclaration> {
  @Override
  public void check(HoleDeclaration hole, Surroundings surroundings, Findings findings) {
    List<Quantity> speeds =
        Clauses.shots(hole).stream()
            .flatMap(shot -> Field.SHOT_SPEED.in(shot).stream())
            .map(Setting::getValue)
            .toList();
    if (speeds.isEmpty()) {
      return;
    }
    for (Conditions conditions : surroundings.conditionsOf(hole)) {
      Profile physics = conditions.profile();
      if (conditions.isSound() && SpeedRange.holds(physics)) {
        Field allowed =
            new Field(
                Field.SHOT_SPEED.keyword(),
                Measure.PLAIN,
                physics.get(Constant.MIN_SPEED),
                physics.get(Constant.MAX_SPEED));
        speeds.stream()
            .filter(speed -> !findings.hasErrorIn(Nodes.span(speed)))
            .forEach(speed -> BadNumber.check(speed, allowed, 1, findings));
      }
    }
  }
}

package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MSetting;
import dev.puttsmith.model.golf.MShot;
import dev.puttsmith.model.golf.MSolution;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import java.util.Optional;

/** Records, changes and removes the solution of a hole. */
final class SolutionEdits {
  private SolutionEdits() {}

  static void change(TextRewrite rewrite, MHole hole, Hole now, List<Stroke> wanted) {
    if (now.solution().equals(wanted)) {
      return;
    }
    Optional<MSolution> solution = ClauseFinder.first(hole, MSolution.class);
    if (solution.isEmpty()) {
      List<String> shots = wanted.stream().map(SolutionEdits::textOf).toList();
      ClauseEdits.add(rewrite, hole, MSolution.class, rewrite.block("solution", shots));
    } else if (wanted.isEmpty()) {
      rewrite.remove(solution.get());
    } else {
      List<MShot> shots = solution.get().getShots();
      for (int i = 0; i < Math.max(shots.size(), wanted.size()); i++) {
        if (i >= wanted.size()) {
          rewrite.remove(shots.get(i));
        } else if (i >= shots.size()) {
          rewrite.addLast(solution.get(), shots, textOf(wanted.get(i)));
        } else if (!now.solution().get(i).equals(wanted.get(i))) {
          change(rewrite, shots.get(i), wanted.get(i), now.physics());
        }
      }
    }
  }

  private static void change(
      TextRewrite rewrite, MShot shot, Stroke wanted, PhysicsProfile physics) {
    NumberEdits.setOrAppend(rewrite, shot, NumberField.ANGLE, wanted.angle(), 1);
    Optional<MSetting> power = NumberField.POWER.in(shot);
    if (power.isEmpty() || NumberField.SHOT_SPEED.in(shot).isPresent()) {
      NumberEdits.setOrAppend(rewrite, shot, NumberField.SHOT_SPEED, wanted.speed(), 1);
    } else if (HoleTranslator.stroke(shot, physics).speed() != wanted.speed()) {
      // Not every speed has a power that gives it to the bit.
      rewrite.replace(
          NodeSpans.span(power.get()),
          NumberEdits.setting(NumberField.SHOT_SPEED, wanted.speed()).strip());
    }
    NumberEdits.setOrAppend(rewrite, shot, NumberField.TIME, wanted.time(), 1);
  }

  static String textOf(Stroke stroke) {
    return "shot"
        + NumberEdits.setting(NumberField.ANGLE, stroke.angle())
        + NumberEdits.setting(NumberField.SHOT_SPEED, stroke.speed())
        + NumberEdits.optional(NumberField.TIME, stroke.time());
  }
}

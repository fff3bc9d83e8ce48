package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ShotDials;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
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
    Optional<MSolution> solution = Optional.ofNullable(hole.getSolution());
    if (solution.isEmpty()) {
      List<String> shots = wanted.stream().map(SolutionEdits::textOf).toList();
      ClauseEdits.add(
          rewrite, hole, MGolfPackage.Literals.HOLE__SOLUTION, rewrite.block("solution", shots));
    } else if (wanted.isEmpty()) {
      rewrite.remove(solution.get());
    } else {
      List<MShot> shots = solution.get().getShots();
      for (int i = 0; i < Math.max(shots.size(), wanted.size()); i++) {
        if (i >= wanted.size()) {
          rewrite.remove(shots.get(i));
        } else if (i >= shots.size()) {
          rewrite.addLast(solution.get(), textOf(wanted.get(i)));
        } else if (!now.solution().get(i).equals(wanted.get(i))) {
          change(rewrite, shots.get(i), wanted.get(i), now.physics());
        }
      }
    }
  }

  private static void change(
      TextRewrite rewrite, MShot shot, Stroke wanted, PhysicsProfile physics) {
    NumberEdits.setOrAppend(rewrite, shot, MGolfPackage.Literals.SHOT__ANGLE, wanted.angle(), 1);
    Optional<WrittenDial> power = WrittenDial.first(shot, ShotDials.POWER.keyword());
    if (power.isEmpty() || shot.isSetSpeed()) {
      NumberEdits.setOrAppend(rewrite, shot, MGolfPackage.Literals.SHOT__SPEED, wanted.speed(), 1);
    } else if (HoleTranslator.stroke(shot, physics).speed() != wanted.speed()) {
      // Not every speed has a power that gives it to the bit.
      rewrite.replace(
          power.get().span(),
          NumberEdits.setting(ShotDials.SPEED.keyword(), wanted.speed()).strip());
    }
    NumberEdits.setOrAppend(rewrite, shot, MGolfPackage.Literals.SHOT__TIME, wanted.time(), 1);
  }

  static String textOf(Stroke stroke) {
    return "shot"
        + NumberEdits.setting(ShotDials.ANGLE.keyword(), stroke.angle())
        + NumberEdits.setting(ShotDials.SPEED.keyword(), stroke.speed())
        + NumberEdits.optional(ShotDials.TIME.keyword(), stroke.time());
  }
}

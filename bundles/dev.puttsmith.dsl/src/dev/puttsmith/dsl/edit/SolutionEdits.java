package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.RecordedShot;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.SolutionClause;
import dev.puttsmith.physics.Profile;
import java.util.List;
import java.util.Optional;

/** Records, changes and removes the solution of a hole. */
final class SolutionEdits {
  private SolutionEdits() {}

  static void change(Rewrite rewrite, HoleDeclaration hole, Hole now, List<Stroke> wanted) {
    if (now.solution().equals(wanted)) {
      return;
    }
    Optional<SolutionClause> solution = Clauses.first(hole, SolutionClause.class);
    if (solution.isEmpty()) {
      List<String> shots = wanted.stream().map(SolutionEdits::textOf).toList();
      ClauseEdits.add(rewrite, hole, SolutionClause.class, rewrite.block("solution", shots));
    } else if (wanted.isEmpty()) {
      rewrite.remove(solution.get());
    } else {
      List<RecordedShot> shots = solution.get().getShots();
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

  private static void change(Rewrite rewrite, RecordedShot shot, Stroke wanted, Profile physics) {
    NumberEdits.setOrAppend(rewrite, shot, Field.ANGLE, wanted.angle(), 1);
    Optional<Setting> power = Field.POWER.in(shot);
    if (power.isEmpty() || Field.SHOT_SPEED.in(shot).isPresent()) {
      NumberEdits.setOrAppend(rewrite, shot, Field.SHOT_SPEED, wanted.speed(), 1);
    } else if (Translation.stroke(shot, physics).speed() != wanted.speed()) {
      // Not every speed has a power that gives it to the bit.
      rewrite.replace(
          Nodes.span(power.get()), NumberEdits.setting(Field.SHOT_SPEED, wanted.speed()).strip());
    }
    NumberEdits.setOrAppend(rewrite, shot, Field.TIME, wanted.time(), 1);
  }

  static String textOf(Stroke stroke) {
    return "shot"
        + NumberEdits.setting(Field.ANGLE, stroke.angle())
        + NumberEdits.setting(Field.SHOT_SPEED, stroke.speed())
        + NumberEdits.optional(Field.TIME, stroke.time());
  }
}

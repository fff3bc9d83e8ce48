package dev.puttsmith.game.encounters;

import dev.puttsmith.game.BreakoutDials;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.SeededRandom;
import java.util.List;

/** A wall of bricks to knock down. */
final class BreakoutFight extends PaddleFight {

  private static final List<EncounterColours> INKS =
      List.of(
          EncounterColours.FOE,
          EncounterColours.HEART,
          EncounterColours.ORANGE,
          EncounterColours.GOLD);
  private static final double TOP = 4;
  private static final double HEIGHT = 1.1;
  private static final double JOINT = 0.16;

  private final int columns;
  private final double width;
  private final int target;

  /** The hits that each brick still takes. */
  private final int[] bricks;

  BreakoutFight(Dials dials, SeededRandom random, SoundCueQueue cues) {
    super(dials, random, cues);
    columns = dials.count(BreakoutDials.BRICK_COLUMNS);
    width = EncounterState.WIDTH / columns;
    bricks = new int[columns * dials.count(BreakoutDials.BRICK_ROWS)];
    for (int i = 0; i < bricks.length; i++) {
      bricks[i] = i / columns < dials.count(BreakoutDials.ARMOUR) ? 2 : 1;
    }
    target = Math.max(1, (int) (bricks.length * dials.get(BreakoutDials.TARGET) + 0.5));
  }

  /** Only the nearest brick is struck, so that a joint is as flat as a face. */
  @Override
  void stepFoe() {
    int nearest = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < bricks.length; i++) {
      double gap =
          EncounterBall.length(
              Math.max(0, Math.abs(ball.x - xOf(i)) - width / 2),
              Math.max(0, Math.abs(ball.y - yOf(i)) - HEIGHT / 2));
      if (bricks[i] > 0 && gap < least) {
        nearest = i;
        least = gap;
      }
    }
    if (nearest >= 0 && ball.bounceOffBox(xOf(nearest), yOf(nearest), width, HEIGHT, 1) > 0) {
      bricks[nearest]--;
      cue(SoundCue.STRIKE);
    }
  }

  @Override
  void drawFoe(EncounterCanvas canvas) {
    for (int i = 0; i < bricks.length; i++) {
      if (bricks[i] > 0) {
        EncounterColours encounterColours =
            bricks[i] > 1 ? EncounterColours.STEEL : INKS.get(i / columns % INKS.size());
        canvas.box(encounterColours, xOf(i), yOf(i), width - JOINT, HEIGHT - JOINT);
      }
    }
  }

  @Override
  void saveOrRestoreFoe(StateCodec codec) {
    codec.digits("bricks", bricks);
  }

  @Override
  double progress() {
    return (double) broken() / target;
  }

  @Override
  String score() {
    return "Bricks " + broken() + " of " + target;
  }

  @Override
  String task() {
    return "Break " + target + " of the bricks.";
  }

  private int broken() {
    int broken = 0;
    for (int hits : bricks) {
      broken += hits == 0 ? 1 : 0;
    }
    return broken;
  }

  private double xOf(int brick) {
    return (brick % columns + 0.5) * width;
  }

  private double yOf(int brick) {
    return TOP + brick / columns * HEIGHT;
  }
}

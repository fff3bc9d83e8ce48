package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.PongDials;
import dev.puttsmith.game.SeededRandom;

/** A rival's paddle at the top, which follows the ball and so can be wrong-footed by a bank. */
final class PongFight extends PaddleFight {

  private static final double RIVAL_Y = 2.5;

  private double rival = EncounterState.WIDTH / 2;

  /** Where on its paddle the rival means to take the ball, from -1 to 1. */
  private double slant;

  private int points;

  PongFight(Dials dials, SeededRandom random, SoundCueQueue cues) {
    super(dials, random, cues);
  }

  @Override
  boolean hasRoof() {
    return false;
  }

  @Override
  void stepFoe() {
    double half = dials.get(PongDials.RIVAL) / 2;
    double stride = dials.get(PongDials.RIVAL_SPEED) * EncounterState.STEP;
    double goal = ball.vy < 0 ? ball.x + slant * half : EncounterState.WIDTH / 2;
    rival =
        EncounterBall.clamp(
            rival + EncounterBall.clamp(goal - rival, -stride, stride),
            half,
            EncounterState.WIDTH - half);
    if (ball.vy < 0 && returnFrom(rival, RIVAL_Y, 2 * half)) {
      slant = random.between(-0.8, 0.8);
    }
    if (ball.y < 0) {
      points++;
      cue(SoundCue.SCORE);
      serve();
    }
  }

  @Override
  void drawFoe(EncounterCanvas canvas) {
    canvas.opacity(0.3);
    for (double x = 0.75; x < EncounterState.WIDTH; x += 1.5) {
      canvas.box(EncounterColours.WHITE, x, EncounterState.HEIGHT / 2, 0.8, 0.15);
    }
    canvas.opacity(1);
    canvas.disc(EncounterColours.FOE, rival, RIVAL_Y - 0.9, 1);
    canvas.eyes(rival, RIVAL_Y - 1.05, 1, ball);
    canvas.box(EncounterColours.HEART, rival, RIVAL_Y, dials.get(PongDials.RIVAL), THICKNESS);
  }

  @Override
  void saveOrRestoreFoe(StateCodec codec) {
    rival = codec.number("rival", rival);
    slant = codec.number("slant", slant);
    points = codec.count("points", points, dials.count(PongDials.POINTS));
  }

  @Override
  double progress() {
    return points / dials.get(PongDials.POINTS);
  }

  @Override
  String score() {
    return "Points " + points + " of " + dials.count(PongDials.POINTS);
  }

  @Override
  String task() {
    return "Get the ball past your rival. The paddle's ends send it wide.";
  }
}

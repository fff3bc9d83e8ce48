package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;

/** A rival's paddle at the top, which follows the ball and so can be wrong-footed by a bank. */
final class Pong extends Fight {
  static final Dial POINTS = new Dial("points", Dial.Kind.COUNT, 1, 21, 3, "Points to win");
  static final Dial RIVAL =
      new Dial("rival", Dial.Kind.NUMBER, 1, 10, 3.6, "The width of the rival's paddle");
  static final Dial RIVAL_SPEED =
      new Dial("rivalSpeed", Dial.Kind.NUMBER, 0.5, 30, 6, "Its speed, in units a second");
  static final List<Dial> DIALS = List.of(POINTS, RIVAL, RIVAL_SPEED);

  private static final double RIVAL_Y = 2.5;

  private double rival = Bout.WIDTH / 2;

  /** Where on its paddle the rival means to take the ball, from -1 to 1. */
  private double slant;

  private int points;

  Pong(Dials dials, Chance chance, Cues cues) {
    super(dials, chance, cues);
  }

  @Override
  boolean hasRoof() {
    return false;
  }

  @Override
  void stepFoe() {
    double half = dials.get(RIVAL) / 2;
    double stride = dials.get(RIVAL_SPEED) * Bout.STEP;
    double goal = ball.vy < 0 ? ball.x + slant * half : Bout.WIDTH / 2;
    rival = Ball.clamp(rival + Ball.clamp(goal - rival, -stride, stride), half, Bout.WIDTH - half);
    if (ball.vy < 0 && returnFrom(rival, RIVAL_Y, 2 * half)) {
      slant = chance.between(-0.8, 0.8);
    }
    if (ball.y < 0) {
      points++;
      cue(Cue.SCORE);
      serve();
    }
  }

  @Override
  void drawFoe(Sketch sketch) {
    sketch.opacity(0.3);
    for (double x = 0.75; x < Bout.WIDTH; x += 1.5) {
      sketch.box(Ink.WHITE, x, Bout.HEIGHT / 2, 0.8, 0.15);
    }
    sketch.opacity(1);
    sketch.disc(Ink.FOE, rival, RIVAL_Y - 0.9, 1);
    sketch.eyes(rival, RIVAL_Y - 1.05, 1, ball);
    sketch.box(Ink.HEART, rival, RIVAL_Y, dials.get(RIVAL), THICKNESS);
  }

  @Override
  void rememberFoe(Memo memo) {
    rival = memo.number("rival", rival);
    slant = memo.number("slant", slant);
    points = memo.count("points", points, dials.count(POINTS));
  }

  @Override
  double progress() {
    return points / dials.get(POINTS);
  }

  @Override
  String score() {
    return "Points " + points + " of " + dials.count(POINTS);
  }

  @Override
  String task() {
    return "Get the ball past your rival. The paddle's ends send it wide.";
  }
}

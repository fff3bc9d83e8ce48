package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.PaddleFightDials;
import dev.puttsmith.game.SeededRandom;

/** What the games against a boss share: a paddle at the bottom, a ball, and a few lives. */
abstract sealed class PaddleFight permits BreakoutFight, PongFight, BossFight {

  /** Far enough from the edge that a thumb below it hides nothing. */
  static final double PADDLE_Y = EncounterState.HEIGHT - 2.5;

  static final double THICKNESS = 0.6;

  /** Any faster, and the ball could pass into a brick within one step. */
  private static final double TOP_SPEED = 21;

  private static final double WIDEST_RETURN = 58;
  private static final double LEAST_CLIMB = 0.3;
  private static final double POINTER_HASTE = 3;
  private static final int SERVE_STEPS = 75;

  final Dials dials;
  final SoundCueQueue cues;
  final EncounterBall ball =
      new EncounterBall(EncounterState.WIDTH / 2, PADDLE_Y - THICKNESS, 0, 0);
  SeededRandom random;
  double paddle = EncounterState.WIDTH / 2;
  private int lives;
  private int serveIn = SERVE_STEPS;

  PaddleFight(Dials dials, SeededRandom random, SoundCueQueue cues) {
    this.dials = dials;
    this.random = random;
    this.cues = cues;
    lives = dials.count(PaddleFightDials.LIVES);
  }

  /** Moves the foe, and lets the ball meet it. */
  abstract void stepFoe();

  abstract void drawFoe(EncounterCanvas canvas);

  abstract void saveOrRestoreFoe(StateCodec codec);

  /** How much of the foe is beaten; at 1 the fight is won. */
  abstract double progress();

  abstract String score();

  abstract String task();

  /** Whether the ball bounces off the top of the field. */
  boolean hasRoof() {
    return true;
  }

  double paddleWidth() {
    return dials.get(PaddleFightDials.PADDLE);
  }

  final boolean lost() {
    return lives == 0;
  }

  final boolean serving() {
    return serveIn > 0;
  }

  final String status() {
    return score() + " · Balls " + lives;
  }

  final void step(EncounterInput input) {
    movePaddle(input);
    if (serving()) {
      ball.copy(new EncounterBall(paddle, PADDLE_Y - THICKNESS, 0, 0));
      if (--serveIn == 0) {
        ball.launch(
            (random.below(2) * 2 - 1) * random.between(12, 32),
            dials.get(PaddleFightDials.BALL_SPEED));
        cue(SoundCue.RETURN);
      }
    } else {
      fly();
    }
    stepFoe();
  }

  private void movePaddle(EncounterInput input) {
    double stride = dials.get(PaddleFightDials.PADDLE_SPEED) * EncounterState.STEP;
    double move = EncounterBall.clamp(input.right(), -1, 1) * stride;
    if (input.pointer().isPresent()) {
      double most = POINTER_HASTE * stride;
      move = EncounterBall.clamp(input.pointer().get().x() - paddle, -most, most);
    }
    paddle =
        EncounterBall.clamp(
            paddle + move, paddleWidth() / 2, EncounterState.WIDTH - paddleWidth() / 2);
  }

  private void fly() {
    // A flat ball would cross the field for ever.
    double speed = ball.speed();
    if (Math.abs(ball.vy) < LEAST_CLIMB * speed) {
      ball.vy = (ball.vy < 0 ? -speed : speed) * LEAST_CLIMB;
      ball.vx = (ball.vx < 0 ? -speed : speed) * Math.sqrt(1 - LEAST_CLIMB * LEAST_CLIMB);
    }
    ball.move();
    if (ball.x < EncounterBall.RADIUS && ball.vx < 0
        || ball.x > EncounterState.WIDTH - EncounterBall.RADIUS && ball.vx > 0) {
      ball.vx = -ball.vx;
      cue(SoundCue.BOUNCE);
    }
    if (hasRoof() && ball.y < EncounterBall.RADIUS && ball.vy < 0) {
      ball.vy = -ball.vy;
      cue(SoundCue.BOUNCE);
    }
    if (ball.vy > 0) {
      returnFrom(paddle, PADDLE_Y, paddleWidth());
    }
    if (ball.y > EncounterState.HEIGHT) {
      miss();
    }
  }

  /** The further from a paddle's middle the ball strikes, the wider it goes back. */
  final boolean returnFrom(double x, double y, double width) {
    double offset = (ball.x - x) / (width / 2 + EncounterBall.RADIUS);
    if (Math.abs(offset) > 1 || Math.abs(ball.y - y) > THICKNESS / 2 + EncounterBall.RADIUS) {
      return false;
    }
    // A little scatter keeps a still paddle from holding the ball in a loop.
    double degrees = offset * WIDEST_RETURN + random.between(-3, 3);
    ball.launch(
        ball.vy > 0 ? degrees : 180 - degrees,
        Math.min(TOP_SPEED, ball.speed() * dials.get(PaddleFightDials.SPEED_UP)));
    cue(SoundCue.RETURN);
    return true;
  }

  final void miss() {
    lives--;
    cue(SoundCue.MISS);
    serve();
  }

  final void serve() {
    serveIn = SERVE_STEPS;
  }

  final void cue(SoundCue cue) {
    cues.add(cue, ball.x, ball.y);
  }

  final void saveOrRestore(StateCodec codec) {
    codec.ball("ball", ball);
    random = codec.random("chance", random);
    paddle = codec.number("paddle", paddle);
    lives = codec.count("lives", lives, dials.count(PaddleFightDials.LIVES));
    serveIn = codec.count("serveIn", serveIn, SERVE_STEPS);
    saveOrRestoreFoe(codec);
  }

  final void draw(EncounterCanvas canvas) {
    canvas.opacity(0.4);
    for (int y = 1; y < EncounterState.HEIGHT; y += 2) {
      EncounterColours turf = y % 4 == 1 ? EncounterColours.TURF : EncounterColours.STRIPE;
      canvas.add(
          EncounterShape.Form.TILE, turf, EncounterState.WIDTH / 2, y, EncounterState.WIDTH, 2);
    }
    canvas.opacity(0.6);
    for (int life = 0; life < lives; life++) {
      canvas.disc(EncounterColours.WHITE, 0.8 + life * 0.8, EncounterState.HEIGHT - 0.8, 0.26);
    }
    canvas.opacity(1);
    drawFoe(canvas);
    canvas.opacity(1);
    canvas.box(EncounterColours.PADDLE, paddle, PADDLE_Y, paddleWidth(), THICKNESS);
    ball.draw(canvas);
  }
}

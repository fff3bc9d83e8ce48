package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;

/** What the games against a boss share: a paddle at the bottom, a ball, and a few lives. */
abstract sealed class Fight permits Breakout, Pong, Boss {
  static final Dial LIVES =
      new Dial("lives", Dial.Kind.COUNT, 1, 9, 3, "How many balls may be missed in one try");
  static final Dial BALL_SPEED =
      new Dial(
          "ballSpeed",
          Dial.Kind.NUMBER,
          4,
          20,
          13,
          "The speed of a serve, in units a second on a field of 18 by 24");
  static final Dial SPEED_UP =
      new Dial("speedUp", Dial.Kind.RATIO, 1, 1.5, 1.03, "Multiplies the speed at each return");
  static final Dial PADDLE =
      new Dial("paddle", Dial.Kind.NUMBER, 1, 12, 4, "The paddle's width, of the field's 18");
  static final Dial PADDLE_SPEED =
      new Dial(
          "paddleSpeed", Dial.Kind.NUMBER, 4, 60, 20, "Its speed by the keys, in units a second");

  /** Far enough from the edge that a thumb below it hides nothing. */
  static final double PADDLE_Y = Bout.HEIGHT - 2.5;

  static final double THICKNESS = 0.6;

  /** Any faster, and the ball could pass into a brick within one step. */
  private static final double TOP_SPEED = 21;

  private static final double WIDEST_RETURN = 58;
  private static final double LEAST_CLIMB = 0.3;
  private static final double POINTER_HASTE = 3;
  private static final int SERVE_STEPS = 75;

  final Dials dials;
  final Cues cues;
  final Ball ball = new Ball(Bout.WIDTH / 2, PADDLE_Y - THICKNESS, 0, 0);
  Chance chance;
  double paddle = Bout.WIDTH / 2;
  private int lives;
  private int serveIn = SERVE_STEPS;

  Fight(Dials dials, Chance chance, Cues cues) {
    this.dials = dials;
    this.chance = chance;
    this.cues = cues;
    lives = dials.count(LIVES);
  }

  /** Moves the foe, and lets the ball meet it. */
  abstract void stepFoe();

  abstract void drawFoe(Sketch sketch);

  abstract void rememberFoe(Memo memo);

  /** How much of the foe is beaten; at 1 the fight is won. */
  abstract double progress();

  abstract String score();

  abstract String task();

  /** Whether the ball bounces off the top of the field. */
  boolean hasRoof() {
    return true;
  }

  double paddleWidth() {
    return dials.get(PADDLE);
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

  final void step(Controls controls) {
    movePaddle(controls);
    if (serving()) {
      ball.copy(new Ball(paddle, PADDLE_Y - THICKNESS, 0, 0));
      if (--serveIn == 0) {
        ball.head((chance.below(2) * 2 - 1) * chance.between(12, 32), dials.get(BALL_SPEED));
        cue(Cue.RETURN);
      }
    } else {
      fly();
    }
    stepFoe();
  }

  private void movePaddle(Controls controls) {
    double stride = dials.get(PADDLE_SPEED) * Bout.STEP;
    double move = Ball.clamp(controls.right(), -1, 1) * stride;
    if (controls.pointer().isPresent()) {
      double most = POINTER_HASTE * stride;
      move = Ball.clamp(controls.pointer().get().x() - paddle, -most, most);
    }
    paddle = Ball.clamp(paddle + move, paddleWidth() / 2, Bout.WIDTH - paddleWidth() / 2);
  }

  private void fly() {
    // A flat ball would cross the field for ever.
    double speed = ball.speed();
    if (Math.abs(ball.vy) < LEAST_CLIMB * speed) {
      ball.vy = (ball.vy < 0 ? -speed : speed) * LEAST_CLIMB;
      ball.vx = (ball.vx < 0 ? -speed : speed) * Math.sqrt(1 - LEAST_CLIMB * LEAST_CLIMB);
    }
    ball.move();
    if (ball.x < Ball.RADIUS && ball.vx < 0 || ball.x > Bout.WIDTH - Ball.RADIUS && ball.vx > 0) {
      ball.vx = -ball.vx;
      cue(Cue.BOUNCE);
    }
    if (hasRoof() && ball.y < Ball.RADIUS && ball.vy < 0) {
      ball.vy = -ball.vy;
      cue(Cue.BOUNCE);
    }
    if (ball.vy > 0) {
      returnFrom(paddle, PADDLE_Y, paddleWidth());
    }
    if (ball.y > Bout.HEIGHT) {
      miss();
    }
  }

  /** The further from a paddle's middle the ball strikes, the wider it goes back. */
  final boolean returnFrom(double x, double y, double width) {
    double offset = (ball.x - x) / (width / 2 + Ball.RADIUS);
    if (Math.abs(offset) > 1 || Math.abs(ball.y - y) > THICKNESS / 2 + Ball.RADIUS) {
      return false;
    }
    // A little scatter keeps a still paddle from holding the ball in a loop.
    double degrees = offset * WIDEST_RETURN + chance.between(-3, 3);
    ball.head(
        ball.vy > 0 ? degrees : 180 - degrees,
        Math.min(TOP_SPEED, ball.speed() * dials.get(SPEED_UP)));
    cue(Cue.RETURN);
    return true;
  }

  final void miss() {
    lives--;
    cue(Cue.MISS);
    serve();
  }

  final void serve() {
    serveIn = SERVE_STEPS;
  }

  final void cue(Cue cue) {
    cues.add(cue, ball.x, ball.y);
  }

  final void remember(Memo memo) {
    memo.ball("ball", ball);
    chance = memo.chance("chance", chance);
    paddle = memo.number("paddle", paddle);
    lives = memo.count("lives", lives, dials.count(LIVES));
    serveIn = memo.count("serveIn", serveIn, SERVE_STEPS);
    rememberFoe(memo);
  }

  final void draw(Sketch sketch) {
    sketch.opacity(0.4);
    for (int y = 1; y < Bout.HEIGHT; y += 2) {
      Ink turf = y % 4 == 1 ? Ink.TURF : Ink.STRIPE;
      sketch.add(Shape.Form.TILE, turf, Bout.WIDTH / 2, y, Bout.WIDTH, 2);
    }
    sketch.opacity(0.6);
    for (int life = 0; life < lives; life++) {
      sketch.disc(Ink.WHITE, 0.8 + life * 0.8, Bout.HEIGHT - 0.8, 0.26);
    }
    sketch.opacity(1);
    drawFoe(sketch);
    sketch.opacity(1);
    sketch.box(Ink.PADDLE, paddle, PADDLE_Y, paddleWidth(), THICKNESS);
    ball.draw(sketch);
  }
}

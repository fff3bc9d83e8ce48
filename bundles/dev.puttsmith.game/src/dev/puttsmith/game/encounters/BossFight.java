package dev.puttsmith.game.encounters;

import dev.puttsmith.game.BossDials;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A boss with a script. It throws clods from the first phase, hides behind shields from the second,
 * and burns a lane from the third; and with each phase it does all this faster.
 */
final class BossFight extends PaddleFight {

  private static final List<EncounterColours> MOODS =
      List.of(EncounterColours.FOE, EncounterColours.ORANGE, EncounterColours.DANGER);
  private static final double Y = 6.5;
  private static final double SHIELD_RADIUS = 0.55;
  private static final double CLOD_RADIUS = 0.4;
  private static final double FAN_DEGREES = 22;
  private static final double SHRUNK = 0.6;
  private static final double BEAM_WIDTH = 2;
  private static final double BURN_SECONDS = 0.4;

  /** After a hit it cannot be hurt for so long, or a ball behind it would end the fight. */
  private static final double FLINCH_SECONDS = 0.6;

  private final int[] shields;
  private final List<EncounterBall> clods = new ArrayList<>();
  private int hits;
  private double swing;
  private double sinceThrow;
  private double sinceBeam;
  private boolean beaming;
  private double beam;
  private double stunned;
  private double flinching;

  BossFight(Dials dials, SeededRandom random, SoundCueQueue cues) {
    super(dials, random, cues);
    shields = new int[dials.count(BossDials.SHIELDS)];
  }

  @Override
  double paddleWidth() {
    return super.paddleWidth() * (stunned > 0 ? SHRUNK : 1);
  }

  @Override
  void stepFoe() {
    double tick = EncounterState.STEP * (1 + phase() * dials.get(BossDials.RAGE));
    swing = (swing + 360 * tick / dials.get(BossDials.SWAY)) % 360;
    stunned = Math.max(0, stunned - EncounterState.STEP);
    flinching = Math.max(0, flinching - EncounterState.STEP);
    if (serving()) {
      clods.clear();
      sinceThrow = 0;
      sinceBeam = 0;
      beaming = false;
      return;
    }
    throwClods(tick);
    meetBall();
    if (phase() >= 2 && !serving()) {
      burn();
    }
  }

  private void throwClods(double tick) {
    sinceThrow += tick;
    if (sinceThrow >= dials.get(BossDials.THROW_EVERY)) {
      sinceThrow = 0;
      double aim = Trig.bearing(paddle - x(), PADDLE_Y - Y);
      // In every other phase a pair flies to either side, and it is safer to stand still.
      for (int side : phase() % 2 == 1 ? new int[] {-1, 1} : new int[] {0}) {
        EncounterBall clod = new EncounterBall(x(), Y, 0, 0);
        clod.launch(aim + side * FAN_DEGREES, dials.get(BossDials.CLOD_SPEED));
        clods.add(clod);
      }
      cues.add(SoundCue.ATTACK, x(), Y);
    }
    clods.forEach(EncounterBall::move);
    if (clods.removeIf(this::strikesPaddle)) {
      stunned = dials.get(BossDials.STUN);
      cues.add(SoundCue.STUN, paddle, PADDLE_Y);
    }
    clods.removeIf(clod -> clod.y > EncounterState.HEIGHT);
  }

  private boolean strikesPaddle(EncounterBall clod) {
    return Math.abs(clod.y - PADDLE_Y) < CLOD_RADIUS
        && Math.abs(clod.x - paddle) < paddleWidth() / 2 + CLOD_RADIUS;
  }

  private void meetBall() {
    for (int i = 0; i < shields.length; i++) {
      Point shield = shield(i);
      if (shields[i] > 0
          && ball.bounceOffPoint(shield.x(), shield.y(), SHIELD_RADIUS + EncounterBall.RADIUS, 1)
              > 0) {
        shields[i] = 0;
        cue(SoundCue.BOUNCE);
      }
    }
    if (ball.bounceOffPoint(x(), Y, dials.get(BossDials.GIRTH) + EncounterBall.RADIUS, 1) > 0
        && flinching == 0) {
      hits++;
      flinching = FLINCH_SECONDS;
      cue(SoundCue.STRIKE);
      if (hits % dials.count(BossDials.HITS) == 0 && progress() < 1) {
        Arrays.fill(shields, 1);
        cues.add(SoundCue.TURN, x(), Y);
        serve();
      }
    }
  }

  /** A beam waits for a ball that has just been returned, when the paddle is free to dodge. */
  private void burn() {
    sinceBeam += EncounterState.STEP;
    if (!beaming) {
      if (sinceBeam >= dials.get(BossDials.BEAM_EVERY) && ball.vy < 0 && ball.y > PADDLE_Y - 3) {
        beaming = true;
        sinceBeam = 0;
        beam = paddle;
        cues.add(SoundCue.ATTACK, beam, PADDLE_Y);
      }
    } else if (sinceBeam >= dials.get(BossDials.WARNING) + BURN_SECONDS) {
      beaming = false;
    } else if (burning() && Math.abs(beam - paddle) < (BEAM_WIDTH + paddleWidth()) / 2) {
      miss();
    }
  }

  private boolean burning() {
    return beaming && sinceBeam >= dials.get(BossDials.WARNING);
  }

  /** The middle of the lane that is about to burn, or burns. */
  OptionalDouble beam() {
    return beaming ? OptionalDouble.of(beam) : OptionalDouble.empty();
  }

  private int phase() {
    return Math.min(dials.count(BossDials.PHASES) - 1, hits / dials.count(BossDials.HITS));
  }

  double x() {
    return EncounterState.WIDTH / 2
        + (EncounterState.WIDTH / 2 - dials.get(BossDials.GIRTH) - 2) * Trig.sinDegrees(swing);
  }

  private Point shield(int index) {
    double degrees = 2 * swing + 360.0 * index / shields.length;
    double orbit = dials.get(BossDials.GIRTH) + 1.1;
    return new Point(x() + orbit * Trig.sinDegrees(degrees), Y + orbit * Trig.cosDegrees(degrees));
  }

  @Override
  void drawFoe(EncounterCanvas canvas) {
    if (beaming) {
      canvas.opacity(burning() ? 0.95 : 0.15 + 0.3 * sinceBeam / dials.get(BossDials.WARNING));
      EncounterColours encounterColours =
          burning() ? EncounterColours.GOLD : EncounterColours.DANGER;
      canvas.add(
          EncounterShape.Form.TILE,
          encounterColours,
          beam,
          EncounterState.HEIGHT / 2,
          BEAM_WIDTH,
          EncounterState.HEIGHT);
      canvas.opacity(1);
    }
    for (EncounterBall clod : clods) {
      canvas.disc(EncounterColours.WALL, clod.x, clod.y, CLOD_RADIUS);
      canvas.ring(EncounterColours.DANGER, clod.x, clod.y, CLOD_RADIUS * 1.3);
    }
    double girth = dials.get(BossDials.GIRTH);
    for (int spike = -1; spike <= 1; spike++) {
      double height = girth * (spike == 0 ? 1.1 : 0.95);
      canvas.add(
          EncounterShape.Form.DIAMOND,
          EncounterColours.GOLD,
          x() + spike * girth * 0.4,
          Y - height,
          girth / 2,
          girth);
    }
    canvas.disc(
        flinching > 0 ? EncounterColours.STEEL : MOODS.get(Math.min(2, phase())), x(), Y, girth);
    canvas.eyes(x(), Y - girth * 0.15, girth * 0.85, ball);
    canvas.box(
        EncounterColours.DARK,
        x(),
        Y + girth * 0.45,
        girth * 0.8,
        girth * (flinching > 0 ? 0.4 : 0.14));
    for (int i = 0; i < shields.length; i++) {
      if (shields[i] > 0) {
        canvas.disc(EncounterColours.STEEL, shield(i).x(), shield(i).y(), SHIELD_RADIUS);
      }
    }
  }

  @Override
  void saveOrRestoreFoe(StateCodec codec) {
    codec.digits("shields", shields);
    codec.balls("clods", clods);
    hits = codec.count("hits", hits, dials.count(BossDials.HITS) * dials.count(BossDials.PHASES));
    swing = codec.number("swing", swing);
    sinceThrow = codec.number("sinceThrow", sinceThrow);
    sinceBeam = codec.number("sinceBeam", sinceBeam);
    beaming = codec.flag("beaming", beaming);
    beam = codec.number("beam", beam);
    stunned = codec.number("stunned", stunned);
    flinching = codec.number("flinching", flinching);
  }

  @Override
  double progress() {
    return hits / (dials.get(BossDials.HITS) * dials.get(BossDials.PHASES));
  }

  @Override
  String score() {
    return "Phase " + (phase() + 1) + " of " + dials.count(BossDials.PHASES);
  }

  @Override
  String task() {
    return "Strike the boss with the ball. Clods shrink your paddle"
        + (dials.count(BossDials.PHASES) > 2 ? ", and a red lane is about to burn." : ".");
  }
}

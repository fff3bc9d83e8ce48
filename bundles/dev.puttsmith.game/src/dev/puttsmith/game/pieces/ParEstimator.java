package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotSimulator;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A quick guess at par, for holes that are made while someone waits. A hasty player, who errs as
 * the hole's audience does, plays a few rounds under the hole's real physics.
 */
public final class ParEstimator {
  private static final int ROUNDS = 5;
  private static final int TRIES = 120;
  private static final int FINALISTS = 6;
  private static final int LEAST_PAR = 2;

  /** After this many shots, the rest of a round is judged by distance alone. */
  private static final int PATIENCE = 40;

  /** The solver's player looks harder, and so needs only this share of the hasty one's strokes. */
  private static final double HASTE = 0.87;

  /** Steps of these shares of a range spread any number of tries evenly over angle and power. */
  private static final double ANGLE_STEP = 0.7548776662466927;

  private static final double POWER_STEP = 0.5698402909980532;

  private record Try(Stroke stroke, double strokesLeft) {}

  private final Hole hole;
  private final ShotSimulator simulator;
  private final Point tee;
  private final PathFinder.DistanceField toCup;
  private final SeededRandom random = new SeededRandom(0);

  /** In tiles: from this far, the cup is as wide as the player's usual error. */
  private final double puttingRange;

  /** In tiles: how much nearer a stroke brings the cup, in the long run. */
  private final double stride;

  private ParEstimator(Hole hole) {
    this.hole = hole;
    PhysicsScene scene = hole.scene();
    simulator = scene.newSimulator();
    tee = scene.layout().tee();
    toCup = new PathFinder(hole).to(hole.map().cellsOf(Tile.CUP));
    PhysicsProfile physics = hole.physics();
    double fastest = physics.get(PhysicsConstant.MAX_SPEED);
    double longestRoll =
        fastest * fastest / (2 * physics.get(PhysicsConstant.FRICTION)) / hole.scale();
    double sure =
        physics.get(PhysicsConstant.CUP_RADIUS) / Trig.sinDegrees(hole.goals().audience().aim());
    puttingRange = Math.min(sure / hole.scale(), longestRoll / 2);
    stride = 2 * puttingRange;
  }

  /** The par of a hole in which a way leads from the tee to the cup. */
  public static int of(Hole hole) {
    return Math.max(LEAST_PAR, (int) Math.ceil(strokes(hole)));
  }

  /** The score that its audience can expect on such a hole. */
  public static double strokes(Hole hole) {
    ParEstimator estimate = new ParEstimator(hole);
    double total = 0;
    for (int round = 0; round < ROUNDS; round++) {
      total += estimate.playRound();
    }
    return HASTE * total / ROUNDS;
  }

  private double playRound() {
    Position lie = Position.at(tee);
    double distance = toCup.distanceFrom(hole.toTiles(tee));
    int strokes = 0;
    for (int shots = 0; shots < PATIENCE && distance > puttingRange; shots++) {
      simulator.setStart(lie);
      ShotOutcome outcome = strike(choose(), error(), error());
      strokes += 1 + simulator.penalty();
      if (outcome == ShotOutcome.HOLED) {
        return strokes;
      }
      double next = distanceLeft();
      if (next < Double.POSITIVE_INFINITY) {
        lie = simulator.next();
        distance = next;
      }
    }
    return strokes + strokesOver(distance);
  }

  /** Tries shots all round, and takes that of the best few which suffers least from errors. */
  private Stroke choose() {
    List<Try> tries = new ArrayList<>();
    double turn = random.next();
    for (int i = 0; i < TRIES; i++) {
      double power = Math.sqrt((turn + i * POWER_STEP) % 1);
      Stroke stroke =
          new Stroke(360 * ((turn + i * ANGLE_STEP) % 1), hole.physics().speedAt(power), i);
      tries.add(new Try(stroke, strokesAfter(stroke, 0, 0)));
    }
    tries.sort(Comparator.comparingDouble(Try::strokesLeft));
    Try best = null;
    for (Try finalist : tries.subList(0, FINALISTS)) {
      Stroke stroke = finalist.stroke();
      double sum =
          finalist.strokesLeft() + strokesAfter(stroke, 1, 1) + strokesAfter(stroke, -1, -1);
      if (best == null || sum < best.strokesLeft()) {
        best = new Try(stroke, sum);
      }
    }
    return best.stroke();
  }

  private double strokesAfter(Stroke stroke, double aimError, double speedError) {
    ShotOutcome outcome = strike(stroke, aimError, speedError);
    return outcome == ShotOutcome.HOLED ? 0 : simulator.penalty() + strokesOver(distanceLeft());
  }

  /** The errors are in standard deviations. */
  private ShotOutcome strike(Stroke stroke, double aimError, double speedError) {
    return simulator.simulate(
        stroke.angle() + aimError * hole.goals().audience().aim(),
        stroke.speed() * (1 + speedError * hole.goals().audience().speed()),
        stroke.time());
  }

  private double distanceLeft() {
    return toCup.distanceFrom(hole.toTiles(new Point(simulator.x(), simulator.y())));
  }

  private double strokesOver(double distance) {
    return 1 + distance / stride;
  }

  /** Near enough to Gaussian, with a standard deviation of 1. */
  private double error() {
    return 2 * (random.next() + random.next() + random.next()) - 3;
  }
}

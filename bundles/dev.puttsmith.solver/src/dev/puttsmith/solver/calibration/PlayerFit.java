package dev.puttsmith.solver.calibration;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.PlayerDials;
import dev.puttsmith.solver.NoRouteException;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SolverProgress;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Fits a player's errors by least squares. A player is a level, which scales all errors, and a
 * tilt, which trades aim for speed. Each hole is drafted for some of these, and its score for any
 * other is interpolated.
 */
public final class PlayerFit {
  /**
   * From better than the expert to worse than the novice, in even steps of the logarithm of the
   * aim.
   */
  private static final double[] AIMS = {0.5, 1, 2, 4, 8, 16};

  private static final double[] SPEEDS = {0.02, 0.04, 0.08, 0.15, 0.28, 0.45};
  private static final double SECONDS_A_DEGREE = 0.06;

  /** A tilt of 1 multiplies the aim by this, and divides the speed. */
  private static final double TILT = 1.6;

  private static final int STEPS = 50;
  private static final int DRAFTS_A_HOLE = AIMS.length + 2;

  /** As shares of a score: the spread of single rounds, and the error that any model has. */
  private static final double ROUND_SPREAD = 0.35;

  private static final double MODEL_ERROR = 0.02;

  private record Guess(double level, double tilt) {}

  private final List<HoleScore> scores;
  private final ParCheck check;
  private final SolverProgress progress;

  /**
   * Logarithms of each hole's score: at each level, and their changes with a tilt of -1 and of 1.
   */
  private final double[][] byLevel;

  private final double[][] byTilt;
  private int drafts;

  private PlayerFit(List<HoleScore> scores, ParCheck check, SolverProgress progress) {
    this.scores = scores;
    this.check = check;
    this.progress = progress;
    byLevel = new double[scores.size()][AIMS.length];
    byTilt = new double[scores.size()][2];
  }

  /**
   * Fits a player to the scores on one hole or more.
   *
   * @throws NoRouteException if nobody can finish one of them
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public static Calibration of(List<HoleScore> scores, int threads, SolverProgress progress) {
    return new PlayerFit(scores, ParCheck.draft().withThreads(threads), progress).fit();
  }

  private Calibration fit() {
    for (int hole = 0; hole < scores.size(); hole++) {
      for (int level = 0; level < AIMS.length; level++) {
        byLevel[hole][level] = measure(hole, new Guess(level, 0));
      }
    }
    // The nearest level that was measured, so that a tilt's effect is not mixed with that of
    // interpolating.
    int near = (int) Math.round(bestWithout(-1).level);
    for (int hole = 0; hole < scores.size(); hole++) {
      byTilt[hole][0] = measure(hole, new Guess(near, -1)) - byLevel[hole][near];
      byTilt[hole][1] = measure(hole, new Guess(near, 1)) - byLevel[hole][near];
    }
    Guess best = bestWithout(-1);
    List<Calibration.Row> rows =
        IntStream.range(0, scores.size())
            .mapToObj(
                hole ->
                    new Calibration.Row(
                        scores.get(hole),
                        StrictMath.exp(predict(hole, best)),
                        scores.size() == 1
                            ? OptionalDouble.empty()
                            : OptionalDouble.of(StrictMath.exp(predict(hole, bestWithout(hole))))))
            .toList();
    return new Calibration(playerOf(best), rows, best.level == 0 || best.level == AIMS.length - 1);
  }

  private double measure(int index, Guess guess) {
    Hole hole = scores.get(index).hole();
    ParReport report =
        check.run(
            hole.withPar(OptionalInt.empty()).withGoals(ParGoals.of(playerOf(guess))),
            progress.part(drafts++, DRAFTS_A_HOLE * scores.size()));
    PlayerReport player =
        report.followed().stream().findFirst().orElseThrow(() -> new NoRouteException(hole));
    return StrictMath.log(player.hasScore() ? player.expected() : player.predicted());
  }

  private Guess bestWithout(int leftOut) {
    Guess best = null;
    double least = Double.POSITIVE_INFINITY;
    for (int level = 0; level <= STEPS * (AIMS.length - 1); level++) {
      for (int tilt = -STEPS; tilt <= STEPS; tilt += 2) {
        Guess guess = new Guess((double) level / STEPS, (double) tilt / STEPS);
        double misfit = misfit(guess, leftOut);
        if (misfit < least) {
          least = misfit;
          best = guess;
        }
      }
    }
    return best;
  }

  /** Where the scores cannot tell aim from speed, the usual balance wins. */
  private double misfit(Guess guess, int leftOut) {
    double sum = guess.tilt * guess.tilt;
    for (int hole = 0; hole < scores.size(); hole++) {
      HoleScore people = scores.get(hole);
      double gap = hole == leftOut ? 0 : predict(hole, guess) - StrictMath.log(people.strokes());
      sum +=
          gap * gap / (ROUND_SPREAD * ROUND_SPREAD / people.rounds() + MODEL_ERROR * MODEL_ERROR);
    }
    return sum;
  }

  private double predict(int hole, Guess guess) {
    return between(byLevel[hole], guess.level)
        + Math.abs(guess.tilt) * byTilt[hole][guess.tilt < 0 ? 0 : 1];
  }

  private static Player playerOf(Guess guess) {
    double lean = StrictMath.pow(TILT, guess.tilt);
    double aim = geometric(AIMS, guess.level);
    double speed = Math.min(PlayerDials.SPEED.greatest(), geometric(SPEEDS, guess.level) / lean);
    return new Player(
        "Measured",
        Math.round(100 * aim * lean) / 100.0,
        Math.round(1000 * speed) / 1000.0,
        Math.round(100 * SECONDS_A_DEGREE * aim) / 100.0);
  }

  private static double geometric(double[] values, double place) {
    return StrictMath.exp(between(Arrays.stream(values).map(StrictMath::log).toArray(), place));
  }

  private static double between(double[] values, double place) {
    int below = Math.min(values.length - 2, (int) place);
    return values[below] + (place - below) * (values[below + 1] - values[below]);
  }
}

package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import java.util.SplittableRandom;

/**
 * Standard normal errors in aim, speed and timing. Any run of the table covers them evenly (it is a
 * Halton sequence), so a few dozen samples judge a shot as well as hundreds of random ones.
 */
final class ErrorSamples {
  static final int LONGEST_RUN = 4096;

  static final double[] AIM = table(2);
  static final double[] SPEED = table(3);
  static final double[] TIMING = table(5);

  private ErrorSamples() {}

  /** Where a run of up to {@link #LONGEST_RUN} entries starts. */
  static int start(SplittableRandom random) {
    return random.nextInt(LONGEST_RUN);
  }

  /** A stroke as it comes out when a player means this one. */
  static Stroke perturb(Stroke meant, Player player, ShotSampler sampler, SplittableRandom random) {
    double spread = sampler.spread(player, meant.angle(), meant.speed(), meant.time());
    return new Stroke(
        meant.angle() + spread * player.aim() * fresh(random),
        sampler.strokeSpace.allowed(meant.speed() * (1 + spread * player.speed() * fresh(random))),
        meant.time() + player.timing() * fresh(random));
  }

  /** An error that owes nothing to the table. */
  static double fresh(SplittableRandom random) {
    return quantile(Math.max(Double.MIN_NORMAL, random.nextDouble()));
  }

  private static double[] table(int base) {
    double[] table = new double[2 * LONGEST_RUN];
    for (int i = 0; i < table.length; i++) {
      double share = 0;
      double digit = 1.0 / base;
      for (int rest = i + 1; rest > 0; rest /= base, digit /= base) {
        share += rest % base * digit;
      }
      table[i] = quantile(share);
    }
    return table;
  }

  /** Hastings' rational approximation, good to 0.0005. */
  private static double quantile(double share) {
    double t = Math.sqrt(-2 * StrictMath.log(Math.min(share, 1 - share)));
    double size =
        t
            - (2.515517 + t * (0.802853 + t * 0.010328))
                / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
    return share < 0.5 ? -size : size;
  }
}

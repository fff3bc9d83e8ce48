package dev.puttsmith.exchange.gltf;

import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Reduces one period of a motion to the fewest keyframes that linear interpolation needs. */
public final class KeyframeSampler {
  /** A windmill's door shuts at once, so this also bounds how far off that moment can be. */
  private static final int SAMPLES = 2048;

  private static final double TOLERANCE = 0.002;

  /**
   * The values of some channels, one after the other.
   *
   * @param time in seconds
   */
  public record Keyframe(double time, double[] values) {}

  private final Pose[] poses = new Pose[SAMPLES + 1];
  private final double period;

  /** The motion must be one that {@link #moves}. */
  public KeyframeSampler(PartMotion motion) {
    period = motion.period();
    Arrays.setAll(poses, i -> motion.poseAt(period * i / SAMPLES));
  }

  public static boolean moves(PartMotion motion) {
    return motion.period() > 0 && Double.isFinite(motion.period());
  }

  /** From time 0 to the end of the period, each with translation, rotation and scale. */
  public List<Keyframe> whole() {
    return of(GltfChannel.values());
  }

  List<Keyframe> of(GltfChannel... channels) {
    double[][] samples = new double[SAMPLES + 1][];
    Arrays.setAll(
        samples,
        i ->
            Stream.of(channels)
                .flatMapToDouble(each -> Arrays.stream(each.of(poses[i])))
                .toArray());
    List<Integer> chosen = new ArrayList<>();
    choose(samples, 0, SAMPLES, chosen);
    chosen.add(SAMPLES);
    return chosen.stream().map(i -> new Keyframe(period * i / SAMPLES, samples[i])).toList();
  }

  /** Douglas and Peucker's choice among the samples, without the last. */
  private static void choose(double[][] samples, int first, int last, List<Integer> chosen) {
    int worst = first;
    double worstError = TOLERANCE;
    for (int i = first + 1; i < last; i++) {
      double share = (double) (i - first) / (last - first);
      for (int part = 0; part < samples[i].length; part++) {
        double from = samples[first][part];
        double error = Math.abs(samples[i][part] - from - share * (samples[last][part] - from));
        if (error > worstError) {
          worstError = error;
          worst = i;
        }
      }
    }
    if (worst == first) {
      chosen.add(first);
    } else {
      choose(samples, first, worst, chosen);
      choose(samples, worst, last, chosen);
    }
  }
}

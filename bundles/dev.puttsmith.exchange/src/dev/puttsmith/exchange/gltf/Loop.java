package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.mesh.Motion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one animation of a file. Most players show one at a time, so everything that moves is in it.
 * It lasts a minute, which most periods divide; any other is stretched to the nearest that does, so
 * that nothing jumps when the minute starts again.
 */
final class Loop {
  private static final double SECONDS = 60;
  private static final int SAMPLES = 240;
  private static final int MOST_CYCLES = 600;
  private static final double TOLERANCE = 0.002;

  private final Document document;
  private final List<Fields> samplers = new ArrayList<>();
  private final List<Fields> channels = new ArrayList<>();

  Loop(Document document) {
    this.document = document;
  }

  /** The seconds in which a motion repeats itself in the file. */
  static double periodOf(Motion motion) {
    return SECONDS / cyclesOf(motion);
  }

  private static int cyclesOf(Motion motion) {
    return (int) Math.max(1, Math.min(MOST_CYCLES, Math.round(SECONDS / motion.period())));
  }

  void add(int node, Motion motion) {
    if (!(motion.period() > 0 && Double.isFinite(motion.period()))) {
      return;
    }
    int cycles = cyclesOf(motion);
    for (Channel channel : Channel.values()) {
      double[][] cycle = new double[SAMPLES + 1][];
      Arrays.setAll(cycle, i -> channel.of(motion.poseAt(motion.period() * i / SAMPLES)));
      List<Integer> keys = new ArrayList<>();
      chooseKeys(cycle, 0, SAMPLES, keys);
      if (keys.size() > 1) {
        Fields target = new Fields().with("node", node).with("path", channel.path());
        channels.add(new Fields().with("sampler", samplers.size()).with("target", target.json()));
        samplers.add(samplerOf(cycle, keys, cycles, channel));
      }
    }
  }

  void finish() {
    if (!channels.isEmpty()) {
      // Godot repeats an animation whose name ends so.
      document.add(
          "animations",
          new Fields()
              .with("name", "course-loop")
              .with("samplers", samplers, Fields::json)
              .with("channels", channels, Fields::json));
    }
  }

  /** Douglas and Peucker's: the samples, but for the last, between which straight lines will do. */
  private static void chooseKeys(double[][] cycle, int first, int last, List<Integer> keys) {
    int worst = first;
    double worstError = TOLERANCE;
    for (int i = first + 1; i < last; i++) {
      double share = (double) (i - first) / (last - first);
      for (int part = 0; part < cycle[i].length; part++) {
        double straight = cycle[first][part] + share * (cycle[last][part] - cycle[first][part]);
        if (Math.abs(cycle[i][part] - straight) > worstError) {
          worstError = Math.abs(cycle[i][part] - straight);
          worst = i;
        }
      }
    }
    if (worst == first) {
      keys.add(first);
    } else {
      chooseKeys(cycle, first, worst, keys);
      chooseKeys(cycle, worst, last, keys);
    }
  }

  private Fields samplerOf(double[][] cycle, List<Integer> keys, int cycles, Channel channel) {
    int width = cycle[0].length;
    // A whole turn negates a quaternion. The next must go on from there, or it would spin back.
    boolean negates = channel == Channel.ROTATION && dot(cycle[0], cycle[SAMPLES]) < 0;
    float[] times = new float[cycles * keys.size() + 1];
    float[] values = new float[width * times.length];
    for (int i = 0; i < times.length; i++) {
      int lap = i / keys.size();
      int sample = keys.get(i % keys.size());
      times[i] = (float) (SECONDS * (lap + (double) sample / SAMPLES) / cycles);
      for (int part = 0; part < width; part++) {
        values[width * i + part] = (float) cycle[sample][part] * (negates && lap % 2 == 1 ? -1 : 1);
      }
    }
    return new Fields()
        .with("input", document.floats(times, 1, Document.Use.KEYS))
        .with("output", document.floats(values, width, Document.Use.KEYS));
  }

  private static double dot(double[] one, double[] other) {
    return IntStream.range(0, one.length).mapToDouble(i -> one[i] * other[i]).sum();
  }
}

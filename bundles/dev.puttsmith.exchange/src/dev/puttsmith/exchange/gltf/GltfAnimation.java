package dev.puttsmith.exchange.gltf;

import de.javagl.jgltf.model.AnimationModel.Interpolation;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel.DefaultChannel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel.DefaultSampler;
import de.javagl.jgltf.model.impl.DefaultGltfModel;
import dev.puttsmith.exchange.gltf.KeyframeSampler.Keyframe;
import dev.puttsmith.mesh.PartMotion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The one animation of a file, whose time is the game's clock. Most players show one animation at a
 * time, so everything that moves is in it.
 */
final class GltfAnimation {
  /** In seconds. It may last up to twice as long. */
  private static final double SHORTEST = 60;

  private final GltfBuffer buffer;
  private final Map<NodeModel, PartMotion> motions = new LinkedHashMap<>();

  GltfAnimation(GltfBuffer buffer) {
    this.buffer = buffer;
  }

  /** The motion must be one that {@link KeyframeSampler#moves}. */
  void add(NodeModel node, PartMotion motion) {
    motions.put(node, motion);
  }

  void addTo(DefaultGltfModel model) {
    double length = length();
    DefaultAnimationModel animation = new DefaultAnimationModel();
    // Godot repeats an animation whose name ends so.
    animation.setName("course-loop");
    motions.forEach(
        (node, motion) -> {
          KeyframeSampler keyframeSampler = new KeyframeSampler(motion);
          for (GltfChannel channel : GltfChannel.values()) {
            List<Keyframe> cycle = keyframeSampler.of(channel);
            if (cycle.size() > 2) {
              List<Keyframe> keys = repeated(cycle, length, channel == GltfChannel.ROTATION);
              animation.addChannel(new DefaultChannel(samplerOf(keys), node, channel.path()));
            }
          }
        });
    if (!animation.getChannels().isEmpty()) {
      model.addAnimationModel(animation);
    }
  }

  /** It ends when the parts are nearest to how they began, so that a repeat shows least. */
  private double length() {
    double[] periods =
        motions.values().stream().mapToDouble(PartMotion::period).distinct().toArray();
    return DoubleStream.of(periods)
        .flatMap(
            period ->
                DoubleStream.iterate(
                        Math.ceil(SHORTEST / period - 1e-9),
                        cycles -> cycles * period <= 2 * SHORTEST,
                        cycles -> cycles + 1)
                    .map(cycles -> cycles * period))
        .boxed()
        .min(Comparator.comparingLong(length -> Math.round(1000 * cyclesOff(length, periods))))
        .orElse(SHORTEST);
  }

  private static double cyclesOff(double length, double[] periods) {
    return DoubleStream.of(periods)
        .map(period -> Math.abs(length / period - Math.rint(length / period)))
        .sum();
  }

  private static List<Keyframe> repeated(List<Keyframe> cycle, double length, boolean rotation) {
    int count = cycle.size() - 1;
    // A whole turn negates a quaternion. The next must go on from there, or it would spin back.
    boolean negates = rotation && dot(cycle.get(0).values(), cycle.get(count).values()) < 0;
    List<Keyframe> keys = new ArrayList<>(List.of(cycle.get(0)));
    for (int i = 1; (float) keys.get(keys.size() - 1).time() < (float) length; i++) {
      int lap = (i - 1) / count;
      Keyframe own = cycle.get(i - lap * count);
      double sign = negates && lap % 2 == 1 ? -1 : 1;
      Keyframe last = keys.get(keys.size() - 1);
      // Times are stored as floats, and must rise.
      double time =
          Math.max(lap * cycle.get(count).time() + own.time(), Math.nextUp((float) last.time()));
      Keyframe next =
          new Keyframe(time, Arrays.stream(own.values()).map(value -> sign * value).toArray());
      keys.add(time > length ? between(last, next, length, rotation) : next);
    }
    return keys;
  }

  private static Keyframe between(Keyframe from, Keyframe to, double time, boolean rotation) {
    double share = (time - from.time()) / (to.time() - from.time());
    double[] values = new double[from.values().length];
    Arrays.setAll(values, i -> from.values()[i] + share * (to.values()[i] - from.values()[i]));
    double norm = rotation ? Math.sqrt(dot(values, values)) : 1;
    return new Keyframe(time, Arrays.stream(values).map(value -> value / norm).toArray());
  }

  private DefaultSampler samplerOf(List<Keyframe> keys) {
    int width = keys.get(0).values().length;
    float[] times = new float[keys.size()];
    float[] values = new float[width * times.length];
    for (int i = 0; i < times.length; i++) {
      times[i] = (float) keys.get(i).time();
      for (int part = 0; part < width; part++) {
        values[width * i + part] = (float) keys.get(i).values()[part];
      }
    }
    return new DefaultSampler(
        buffer.keys(times, 1), Interpolation.LINEAR, buffer.keys(values, width));
  }

  private static double dot(double[] one, double[] other) {
    return IntStream.range(0, one.length).mapToDouble(i -> one[i] * other[i]).sum();
  }
}

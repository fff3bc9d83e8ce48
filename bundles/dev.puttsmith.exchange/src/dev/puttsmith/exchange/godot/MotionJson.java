package dev.puttsmith.exchange.godot;

import dev.puttsmith.exchange.gltf.GltfNode;
import dev.puttsmith.exchange.gltf.KeyframeSampler;
import dev.puttsmith.game.data.DataBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * One period of each moving node, for the loader. Godot's importer keeps only 15 keys a second of a
 * model's own animation, and no one animation can repeat periods that have no common multiple.
 */
final class MotionJson {
  private MotionJson() {}

  static List<DataBuilder> of(List<GltfNode> roots) {
    List<DataBuilder> motions = new ArrayList<>();
    add(roots, "", motions);
    return motions;
  }

  private static void add(List<GltfNode> nodes, String parent, List<DataBuilder> motions) {
    for (GltfNode node : nodes) {
      if (KeyframeSampler.moves(node.motion())) {
        motions.add(
            new DataBuilder()
                .with("node", parent + node.name())
                .with("period", node.motion().period())
                .with("keys", new KeyframeSampler(node.motion()).whole(), MotionJson::numbersOf));
      }
      add(node.children(), parent + node.name() + "/", motions);
    }
  }

  private static List<Double> numbersOf(KeyframeSampler.Keyframe key) {
    return DoubleStream.concat(DoubleStream.of(key.time()), DoubleStream.of(key.values()))
        .mapToObj(MotionJson::rounded)
        .toList();
  }

  private static double rounded(double value) {
    return Math.rint(value * 1e6) / 1e6 + 0.0;
  }
}

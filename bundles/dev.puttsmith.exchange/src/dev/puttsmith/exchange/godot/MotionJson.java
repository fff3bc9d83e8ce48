package dev.puttsmith.exchange.godot;

import com.google.gson.JsonArray;
import dev.puttsmith.exchange.gltf.GltfNode;
import dev.puttsmith.exchange.gltf.KeyframeSampler;
import dev.puttsmith.exchange.json.JsonObjectBuilder;
import java.util.List;

/**
 * One period of each moving node, for the loader. Godot's importer keeps only 15 keys a second of a
 * model's own animation, and no one animation can repeat periods that have no common multiple.
 */
final class MotionJson {
  private MotionJson() {}

  static JsonArray of(List<GltfNode> roots) {
    JsonArray motions = new JsonArray();
    add(roots, "", motions);
    return motions;
  }

  private static void add(List<GltfNode> nodes, String parent, JsonArray motions) {
    for (GltfNode node : nodes) {
      if (KeyframeSampler.moves(node.motion())) {
        motions.add(
            new JsonObjectBuilder()
                .with("node", parent + node.name())
                .with("period", node.motion().period())
                .with("keys", new KeyframeSampler(node.motion()).whole(), MotionJson::numbersOf)
                .json());
      }
      add(node.children(), parent + node.name() + "/", motions);
    }
  }

  private static JsonArray numbersOf(KeyframeSampler.Keyframe key) {
    JsonArray numbers = new JsonArray();
    numbers.add(rounded(key.time()));
    for (double value : key.values()) {
      numbers.add(rounded(value));
    }
    return numbers;
  }

  private static double rounded(double value) {
    return Math.rint(value * 1e6) / 1e6 + 0.0;
  }
}

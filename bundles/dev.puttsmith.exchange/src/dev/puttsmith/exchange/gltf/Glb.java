package dev.puttsmith.exchange.gltf;

import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.mesh.Pose;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Writes nodes as one binary glTF 2.0 file. The same nodes give the same bytes. */
public final class Glb {
  private static final int MAGIC = 0x46546c67;
  private static final int JSON_CHUNK = 0x4e4f534a;
  private static final int BINARY_CHUNK = 0x004e4942;
  private static final double NEAREST = 0.05;
  private static final double FARTHEST = 5000;

  private final Document document = new Document();
  private final Meshes meshes = new Meshes(document);
  private final Loop loop = new Loop(document);

  private Glb() {}

  /** One scene. Nodes that show the same mesh share it, and all that moves is in one animation. */
  public static byte[] of(String title, List<Node> roots) {
    Glb glb = new Glb();
    Fields scene = new Fields().with("name", title);
    glb.document.add("scenes", glb.listing(scene, "nodes", roots));
    glb.loop.finish();
    return glb.bytes();
  }

  private Fields listing(Fields owner, String key, List<Node> nodes) {
    return nodes.isEmpty() ? owner : owner.with(key, nodes, node -> new JsonPrimitive(add(node)));
  }

  private int add(Node node) {
    Fields fields = new Fields().with("name", node.name());
    for (Channel channel : Channel.values()) {
      double[] value = channel.of(node.motion().poseAt(0));
      if (!Arrays.equals(value, channel.of(Pose.ORIGIN))) {
        fields.with(channel.path(), Document.numbers(value));
      }
    }
    node.mesh()
        .flatMap(mesh -> meshes.indexOf(mesh, node.name()))
        .ifPresent(index -> fields.with("mesh", index));
    node.lens()
        .map(lens -> cameraOf(lens).with("name", node.name()))
        .ifPresent(camera -> fields.with("camera", document.add("cameras", camera)));
    Fields extras = new Fields();
    node.notes().forEach(extras::with);
    if (Keyframes.moves(node.motion())) {
      extras.with("period", node.motion().period());
    }
    if (!extras.json().getAsJsonObject().isEmpty()) {
      fields.with("extras", extras.json());
    }
    int index = document.add("nodes", listing(fields, "children", node.children()));
    loop.add(index, node.motion());
    return index;
  }

  private static Fields cameraOf(Lens lens) {
    Fields optics = new Fields().with("znear", NEAREST).with("zfar", FARTHEST);
    if (lens instanceof Lens.Perspective eye) {
      optics.with("yfov", eye.opening()).with("aspectRatio", Lens.ASPECT);
    } else if (lens instanceof Lens.Parallel plan) {
      optics.with("xmag", Lens.ASPECT * plan.height() / 2).with("ymag", plan.height() / 2);
    }
    String type = lens instanceof Lens.Perspective ? "perspective" : "orthographic";
    return new Fields().with("type", type).with(type, optics.json());
  }

  private byte[] bytes() {
    byte[] json = document.json().toString().getBytes(StandardCharsets.UTF_8);
    byte[] text = chunk(JSON_CHUNK, json, ' ');
    byte[] numbers = document.binary();
    byte[] binary = numbers.length == 0 ? numbers : chunk(BINARY_CHUNK, numbers, 0);
    int length = 12 + text.length + binary.length;
    return Document.buffer(length)
        .putInt(MAGIC)
        .putInt(2)
        .putInt(length)
        .put(text)
        .put(binary)
        .array();
  }

  private static byte[] chunk(int type, byte[] content, int padding) {
    int length = (content.length + 3) / 4 * 4;
    ByteBuffer chunk = Document.buffer(8 + length).putInt(length).putInt(type).put(content);
    while (chunk.hasRemaining()) {
      chunk.put((byte) padding);
    }
    return chunk.array();
  }
}

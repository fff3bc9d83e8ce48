package dev.puttsmith.exchange.gltf;

import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.StandIn;
import dev.puttsmith.render.art.Artwork;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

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

  private final ArtFiles art;

  private Glb(ArtFiles art) {
    this.art = art;
  }

  /** One scene. Nodes that show the same mesh share it, and all that moves is in one animation. */
  public static byte[] of(String title, List<Node> roots, ArtFiles art) {
    Glb glb = new Glb(art);
    Fields scene = new Fields().with("name", title);
    glb.document.add("scenes", listing(scene, "nodes", roots.stream().map(glb::add).toList()));
    glb.loop.finish();
    return glb.bytes();
  }

  private static Fields listing(Fields owner, String key, List<Integer> nodes) {
    return nodes.isEmpty() ? owner : owner.with(key, nodes, JsonPrimitive::new);
  }

  private static Fields placed(String name, Pose pose) {
    Fields fields = new Fields().with("name", name);
    for (Channel channel : Channel.values()) {
      double[] value = channel.of(pose);
      if (!Arrays.equals(value, channel.of(Pose.ORIGIN))) {
        fields.with(channel.path(), Document.numbers(value));
      }
    }
    return fields;
  }

  /** A node for each place of the art that a mesh stands in for. */
  private List<Integer> add(String name, StandIn standIn, Artwork artwork) {
    List<Integer> copies = new ArrayList<>();
    for (Pose place : standIn.places()) {
      Fields copy = placed(name + "-own-" + (copies.size() + 1), place);
      meshes
          .indexOf(artwork.skinsFor(standIn), ArtFiles.nameOf(standIn.art()))
          .ifPresent(index -> copy.with("mesh", index));
      copies.add(document.add("nodes", copy));
    }
    return copies;
  }

  private int add(Node node) {
    Fields fields = placed(node.name(), node.motion().poseAt(0));
    List<Integer> children = new ArrayList<>();
    Optional<StandIn> standIn = node.mesh().flatMap(Mesh::standIn);
    Optional<Artwork> artwork = standIn.map(StandIn::art).flatMap(art::of);
    if (artwork.isPresent()) {
      children.addAll(add(node.name(), standIn.get(), artwork.get()));
    } else {
      node.mesh()
          .flatMap(mesh -> meshes.indexOf(mesh, node.name()))
          .ifPresent(index -> fields.with("mesh", index));
    }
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
    node.children().forEach(child -> children.add(add(child)));
    int index = document.add("nodes", listing(fields, "children", children));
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

package dev.puttsmith.exchange.gltf;

import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.JsonObjectBuilder;
import dev.puttsmith.mesh.ArtPlaceholder;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.render.art.ArtMeshes;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Writes nodes as one binary glTF 2.0 file. The same nodes give the same bytes. */
public final class GlbWriter {
  private static final int MAGIC = 0x46546c67;
  private static final int JSON_CHUNK = 0x4e4f534a;
  private static final int BINARY_CHUNK = 0x004e4942;
  private static final double NEAREST = 0.05;
  private static final double FARTHEST = 5000;

  private final GltfDocument document = new GltfDocument();
  private final GltfMeshWriter meshes = new GltfMeshWriter(document);
  private final GltfAnimation animation = new GltfAnimation(document);

  private final GltfArtCache art;

  private GlbWriter(GltfArtCache art) {
    this.art = art;
  }

  /** One scene. Nodes that show the same mesh share it, and all that moves is in one animation. */
  public static byte[] of(String title, List<GltfNode> roots, GltfArtCache art) {
    GlbWriter writer = new GlbWriter(art);
    JsonObjectBuilder scene = new JsonObjectBuilder().with("name", title);
    writer.document.add(
        "scenes", listing(scene, "nodes", roots.stream().map(writer::add).toList()));
    writer.animation.finish();
    return writer.bytes();
  }

  private static JsonObjectBuilder listing(
      JsonObjectBuilder owner, String key, List<Integer> nodes) {
    return nodes.isEmpty() ? owner : owner.with(key, nodes, JsonPrimitive::new);
  }

  private static JsonObjectBuilder placed(String name, Pose pose) {
    JsonObjectBuilder fields = new JsonObjectBuilder().with("name", name);
    for (GltfChannel channel : GltfChannel.values()) {
      double[] value = channel.of(pose);
      if (!Arrays.equals(value, channel.of(Pose.ORIGIN))) {
        fields.with(channel.path(), GltfDocument.numbers(value));
      }
    }
    return fields;
  }

  /** A node for each place of the art that a mesh stands in for. */
  private List<Integer> add(String name, ArtPlaceholder placeholder, ArtMeshes artwork) {
    List<Integer> copies = new ArrayList<>();
    for (Pose place : placeholder.places()) {
      JsonObjectBuilder copy = placed(name + "-own-" + (copies.size() + 1), place);
      meshes
          .indexOf(artwork.meshesFor(placeholder), GltfArtCache.nameOf(placeholder.art()))
          .ifPresent(index -> copy.with("mesh", index));
      copies.add(document.add("nodes", copy));
    }
    return copies;
  }

  private int add(GltfNode node) {
    JsonObjectBuilder fields = placed(node.name(), node.motion().poseAt(0));
    List<Integer> children = new ArrayList<>();
    Optional<ArtPlaceholder> standIn = node.mesh().flatMap(Mesh::placeholder);
    Optional<ArtMeshes> artwork = standIn.map(ArtPlaceholder::art).flatMap(art::of);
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
    JsonObjectBuilder extras = new JsonObjectBuilder();
    node.notes().forEach(extras::with);
    if (KeyframeSampler.moves(node.motion())) {
      extras.with("period", node.motion().period());
    }
    if (!extras.json().getAsJsonObject().isEmpty()) {
      fields.with("extras", extras.json());
    }
    node.children().forEach(child -> children.add(add(child)));
    int index = document.add("nodes", listing(fields, "children", children));
    animation.add(index, node.motion());
    return index;
  }

  private static JsonObjectBuilder cameraOf(GltfProjection lens) {
    JsonObjectBuilder optics =
        new JsonObjectBuilder().with("znear", NEAREST).with("zfar", FARTHEST);
    if (lens instanceof GltfProjection.Perspective eye) {
      optics.with("yfov", eye.opening()).with("aspectRatio", GltfProjection.ASPECT);
    } else if (lens instanceof GltfProjection.Parallel plan) {
      optics
          .with("xmag", GltfProjection.ASPECT * plan.height() / 2)
          .with("ymag", plan.height() / 2);
    }
    String type = lens instanceof GltfProjection.Perspective ? "perspective" : "orthographic";
    return new JsonObjectBuilder().with("type", type).with(type, optics.json());
  }

  private byte[] bytes() {
    byte[] json = document.json().toString().getBytes(StandardCharsets.UTF_8);
    byte[] text = chunk(JSON_CHUNK, json, ' ');
    byte[] numbers = document.binary();
    byte[] binary = numbers.length == 0 ? numbers : chunk(BINARY_CHUNK, numbers, 0);
    int length = 12 + text.length + binary.length;
    return GltfDocument.buffer(length)
        .putInt(MAGIC)
        .putInt(2)
        .putInt(length)
        .put(text)
        .put(binary)
        .array();
  }

  private static byte[] chunk(int type, byte[] content, int padding) {
    int length = (content.length + 3) / 4 * 4;
    ByteBuffer chunk = GltfDocument.buffer(8 + length).putInt(length).putInt(type).put(content);
    while (chunk.hasRemaining()) {
      chunk.put((byte) padding);
    }
    return chunk.array();
  }
}

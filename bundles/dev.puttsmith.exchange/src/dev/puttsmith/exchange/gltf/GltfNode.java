package dev.puttsmith.exchange.gltf;

import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A named node of a glTF scene, with its mesh, camera and children.
 *
 * @param motion within the node that holds it
 * @param notes become its {@code extras}, which Blender shows as custom properties
 */
public record GltfNode(
    String name,
    PartMotion motion,
    Optional<Mesh> mesh,
    Optional<GltfProjection> lens,
    Map<String, Object> notes,
    List<GltfNode> children) {
  /** A node with this note is a lamp of that brightness. */
  static final String CANDELA = "candela";

  public GltfNode {
    notes = Collections.unmodifiableMap(new TreeMap<>(notes));
    children = List.copyOf(children);
  }

  /** An empty node on the origin. */
  public static GltfNode named(String name) {
    PartMotion still = new PartMotion.Still(Pose.ORIGIN);
    return new GltfNode(name, still, Optional.empty(), Optional.empty(), Map.of(), List.of());
  }

  public GltfNode at(Pose pose) {
    return withMotion(new PartMotion.Still(pose));
  }

  public GltfNode withMotion(PartMotion newMotion) {
    return new GltfNode(name, newMotion, mesh, lens, notes, children);
  }

  public GltfNode withMesh(Mesh shown) {
    return new GltfNode(name, motion, Optional.of(shown), lens, notes, children);
  }

  /** A camera, which looks along its negative z. */
  public GltfNode withCamera(GltfProjection newLens) {
    return new GltfNode(name, motion, mesh, Optional.of(newLens), notes, children);
  }

  public GltfNode withExtra(String key, Object value) {
    Map<String, Object> more = new TreeMap<>(notes);
    more.put(key, value);
    return new GltfNode(name, motion, mesh, lens, more, children);
  }

  /** Itself, and all the nodes below it. */
  public Stream<GltfNode> andDescendants() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(GltfNode::andDescendants));
  }

  /** With these children after those that it has. */
  public GltfNode withChildren(List<GltfNode> more) {
    List<GltfNode> all = Stream.concat(children.stream(), more.stream()).toList();
    return new GltfNode(name, motion, mesh, lens, notes, all);
  }
}

package dev.puttsmith.exchange.gltf;

import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Motion;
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
public record Node(
    String name,
    Motion motion,
    Optional<Mesh> mesh,
    Optional<Lens> lens,
    Map<String, String> notes,
    List<Node> children) {
  public Node {
    notes = Collections.unmodifiableMap(new TreeMap<>(notes));
    children = List.copyOf(children);
  }

  /** An empty node on the origin. */
  public static Node named(String name) {
    Motion still = new Motion.Still(Pose.ORIGIN);
    return new Node(name, still, Optional.empty(), Optional.empty(), Map.of(), List.of());
  }

  public Node at(Pose pose) {
    return moving(new Motion.Still(pose));
  }

  public Node moving(Motion newMotion) {
    return new Node(name, newMotion, mesh, lens, notes, children);
  }

  public Node showing(Mesh shown) {
    return new Node(name, motion, Optional.of(shown), lens, notes, children);
  }

  /** A camera, which looks along its negative z. */
  public Node seeingThrough(Lens newLens) {
    return new Node(name, motion, mesh, Optional.of(newLens), notes, children);
  }

  public Node noting(String key, String value) {
    Map<String, String> more = new TreeMap<>(notes);
    more.put(key, value);
    return new Node(name, motion, mesh, lens, more, children);
  }

  /** With these children after those that it has. */
  public Node holding(List<Node> more) {
    List<Node> all = Stream.concat(children.stream(), more.stream()).toList();
    return new Node(name, motion, mesh, lens, notes, all);
  }
}

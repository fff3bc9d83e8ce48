package dev.puttsmith.exchange.godot;

import dev.puttsmith.exchange.gltf.GltfNode;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The triangles of one collider. Godot 4 collides only with their fronts. */
final class GodotColliderMesh {
  private final double scale;
  private final List<Vector3> vertices = new ArrayList<>();

  /** Its mesh is so many times as large as what is added. */
  GodotColliderMesh(double scale) {
    this.scale = scale;
  }

  /** A convex polygon, with its front on the side to which a vector points. */
  GodotColliderMesh face(Vector3 front, List<Vector3> corners) {
    Vector3 first = corners.get(0);
    for (int i = 2; i < corners.size(); i++) {
      Vector3 second = corners.get(i - 1);
      Vector3 third = corners.get(i);
      boolean faces = second.minus(first).cross(third.minus(first)).dot(front) > 0;
      vertices.addAll(faces ? List.of(first, second, third) : List.of(first, third, second));
    }
    return this;
  }

  /** An upright face from one height up to the tops at its two ends. */
  GodotColliderMesh wall(Segment face, double foot, double fromTop, double toTop) {
    return face(
        Vector3.of(face.normal(), 0),
        List.of(
            Vector3.of(face.from(), foot),
            Vector3.of(face.to(), foot),
            Vector3.of(face.to(), toTop),
            Vector3.of(face.from(), fromTop)));
  }

  /** Of an outline that goes clockwise. */
  GodotColliderMesh prism(List<Point> outline, double foot, double top) {
    Segment.around(outline).forEach(side -> wall(side.reversed(), foot, top, top));
    return face(Vector3.UP, outline.stream().map(at -> Vector3.of(at, top)).toList());
  }

  /** Godot's importer makes it an unseen static body, and drops the suffix. */
  GltfNode named(String name) {
    float[] positions = new float[3 * vertices.size()];
    for (int i = 0; i < vertices.size(); i++) {
      Vector3 vertex = vertices.get(i).times(scale);
      positions[3 * i] = (float) vertex.x();
      positions[3 * i + 1] = (float) vertex.y();
      positions[3 * i + 2] = (float) vertex.z();
    }
    float[] white = new float[4 * vertices.size()];
    Arrays.fill(white, 1);
    Mesh mesh = new Mesh(Material.MATTE, positions, new float[positions.length], white);
    return GltfNode.named(name + "-colonly").withMesh(mesh);
  }
}

package dev.puttsmith.mesh;

import java.util.ArrayList;
import java.util.List;

/** A triangle of a model where it stands, for tests to measure. */
record MeasuredTriangle(Vector3 a, Vector3 b, Vector3 c, Vector3 normal) {
  static List<MeasuredTriangle> of(PosedMesh prop) {
    float[] positions = prop.mesh().positions();
    List<MeasuredTriangle> triangles = new ArrayList<>();
    for (int vertex = 0; vertex < prop.mesh().vertexCount(); vertex += 3) {
      triangles.add(
          new MeasuredTriangle(
              prop.pose().apply(read(positions, vertex)),
              prop.pose().apply(read(positions, vertex + 1)),
              prop.pose().apply(read(positions, vertex + 2)),
              prop.pose().rotation().apply(read(prop.mesh().normals(), vertex))));
    }
    return triangles;
  }

  List<Vector3> corners() {
    return List.of(a, b, c);
  }

  Vector3 winding() {
    return b.minus(a).cross(c.minus(a));
  }

  /** How far a ray goes until it meets the front of this triangle; infinity if it never does. */
  double distanceAlong(Vector3 from, Vector3 direction) {
    Vector3 front = winding().unit();
    double distance = a.minus(from).dot(front) / direction.dot(front);
    Vector3 hit = from.plus(direction.times(distance));
    boolean inside = isLeft(a, b, hit) && isLeft(b, c, hit) && isLeft(c, a, hit);
    return direction.dot(front) < -1e-6 && distance >= 0 && inside
        ? distance
        : Double.POSITIVE_INFINITY;
  }

  private boolean isLeft(Vector3 from, Vector3 to, Vector3 place) {
    return to.minus(from).cross(place.minus(from)).dot(winding().unit()) >= -1e-9;
  }

  private static Vector3 read(float[] numbers, int vertex) {
    return new Vector3(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
  }
}

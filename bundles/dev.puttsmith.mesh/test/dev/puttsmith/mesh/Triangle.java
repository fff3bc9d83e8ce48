package dev.puttsmith.mesh;

import java.util.ArrayList;
import java.util.List;

/** A triangle of a model where it stands, for tests to measure. */
record Triangle(Vector a, Vector b, Vector c, Vector normal) {
  static List<Triangle> of(Prop prop) {
    float[] positions = prop.mesh().positions();
    List<Triangle> triangles = new ArrayList<>();
    for (int vertex = 0; vertex < prop.mesh().vertexCount(); vertex += 3) {
      triangles.add(
          new Triangle(
              prop.pose().apply(read(positions, vertex)),
              prop.pose().apply(read(positions, vertex + 1)),
              prop.pose().apply(read(positions, vertex + 2)),
              prop.pose().rotation().apply(read(prop.mesh().normals(), vertex))));
    }
    return triangles;
  }

  List<Vector> corners() {
    return List.of(a, b, c);
  }

  Vector winding() {
    return b.minus(a).cross(c.minus(a));
  }

  /** How far a ray goes until it meets the front of this triangle; infinity if it never does. */
  double distanceAlong(Vector from, Vector direction) {
    Vector front = winding().unit();
    double distance = a.minus(from).dot(front) / direction.dot(front);
    Vector hit = from.plus(direction.times(distance));
    boolean inside = isLeft(a, b, hit) && isLeft(b, c, hit) && isLeft(c, a, hit);
    return direction.dot(front) < -1e-6 && distance >= 0 && inside
        ? distance
        : Double.POSITIVE_INFINITY;
  }

  private boolean isLeft(Vector from, Vector to, Vector place) {
    return to.minus(from).cross(place.minus(from)).dot(winding().unit()) >= -1e-9;
  }

  private static Vector read(float[] numbers, int vertex) {
    return new Vector(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
  }
}

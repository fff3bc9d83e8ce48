package dev.puttsmith.render;

import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/**
 * Projects places on a hole into a camera's picture, and finds the ground under each point of the
 * picture.
 */
public final class CameraView {
  private static final double FIELD = Math.toRadians(36);

  /** Where the hole may be, from -1 to 1. Its title is above it and the power bar below. */
  private static final double SIDE = 0.9;

  private static final double TOP = 0.7;
  private static final double BOTTOM = -0.82;

  private final int width;
  private final int height;
  private final double radius;
  private final Vector3d backwards;
  private final Vector3d eye;
  private final double distance;
  private final Matrix4d matrix;

  /** How much of the picture the hole takes. */
  private record Extent(double side, double bottom, double top) {
    boolean fits() {
      return side <= SIDE && top - bottom <= TOP - BOTTOM;
    }
  }

  CameraView(Camera camera, BoundingBox subject, int width, int height) {
    this.width = width;
    this.height = height;
    radius = subject.radius();
    backwards =
        new Vector3d(0, 0, 1)
            .rotateX(-Math.toRadians(camera.pitch()))
            .rotateY(Math.toRadians(camera.yaw()));
    Vector3d middle = joml(Vector3.of(subject.centre().onMap(), 0));
    double fitting = fittingDistance(subject, middle);
    Extent extent = extent(subject, middle, fitting);
    // Perspective makes the near end larger, so the lens is shifted to centre what is seen.
    double shift = (TOP + BOTTOM - extent.top() - extent.bottom()) / 2;
    Vector3d target = joml(camera.pan()).add(middle);
    distance = fitting / camera.zoom();
    eye = new Vector3d(target).fma(distance, backwards);
    matrix = new Matrix4d().translation(0, shift, 0).mul(looking(target, distance));
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Where a place is in the picture, measured from its top left corner. */
  public Point project(Vector3 place) {
    Vector3d seen = matrix.transformProject(joml(place));
    return new Point((seen.x + 1) * width / 2, (1 - seen.y) * height / 2);
  }

  /** The place at the level of the green that is seen at this point; empty in the sky. */
  public Optional<Point> groundAt(double x, double y) {
    Vector3d ray =
        matrix
            .invert(new Matrix4d())
            .transformProject(new Vector3d(2 * x / width - 1, 1 - 2 * y / height, 1))
            .sub(eye);
    if (ray.y >= 0) {
      return Optional.empty();
    }
    Vector3d hit = new Vector3d(eye).fma(-eye.y / ray.y, ray);
    return Optional.of(new Point(hit.x, hit.z));
  }

  /**
   * The aim, in degrees on the map, that goes this way in the picture from a place on the green.
   */
  public double bearing(Point from, double right, double down) {
    Point seen = project(Vector3.of(from, 0));
    double length = Math.hypot(right, down);
    return groundAt(seen.x() + right / length, seen.y() + down / length)
        .map(from::angleTo)
        .orElseGet(() -> Trig.bearing(right, down));
  }

  /** The length that one unit of the picture covers, at the place looked at. */
  public double lengthPerUnit() {
    return 2 * distance * Math.tan(FIELD / 2) / height;
  }

  Matrix4f matrix() {
    return new Matrix4f(matrix);
  }

  Vector3 eye() {
    return new Vector3(eye.x, eye.y, eye.z);
  }

  double distance() {
    return distance;
  }

  private double fittingDistance(BoundingBox subject, Vector3d middle) {
    double near = 1.5 * radius;
    double far = 10 * radius * Math.max(1, (double) height / width);
    for (int halving = 0; halving < 20; halving++) {
      double between = (near + far) / 2;
      if (extent(subject, middle, between).fits()) {
        far = between;
      } else {
        near = between;
      }
    }
    return far;
  }

  private Extent extent(BoundingBox subject, Vector3d target, double from) {
    Matrix4d looking = looking(target, from);
    Extent extent = new Extent(0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    for (Vector3 corner : subject.corners()) {
      Vector3d seen = looking.transformProject(joml(corner));
      extent =
          new Extent(
              Math.max(extent.side(), Math.abs(seen.x)),
              Math.min(extent.bottom(), seen.y),
              Math.max(extent.top(), seen.y));
    }
    return extent;
  }

  private Matrix4d looking(Vector3d target, double from) {
    return new Matrix4d()
        .perspective(FIELD, (double) width / height, from / 8, from + 12 * radius)
        .lookAt(new Vector3d(target).fma(from, backwards), target, new Vector3d(0, 1, 0));
  }

  private static Vector3d joml(Vector3 vector) {
    return new Vector3d(vector.x(), vector.y(), vector.z());
  }
}

package dev.puttsmith.exchange.gltf;

import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.Vector3;
import java.util.List;

/**
 * The way that a camera looks.
 *
 * @param bearing degrees clockwise from up the map
 * @param dip degrees below the horizon
 * @param opening degrees from the bottom of the picture to its top
 */
record CameraAngles(double bearing, double dip, double opening) {
  /** The share of the picture that is filled. */
  private static final double FILL = 0.95;

  static CameraAngles along(Vector3 way, double opening) {
    return new CameraAngles(
        Math.toDegrees(StrictMath.atan2(way.x(), -way.z())),
        Math.toDegrees(StrictMath.asin(-way.unit().y())),
        opening);
  }

  Rotation rotation() {
    return Rotation.about(Vector3.RIGHT, -Math.toRadians(dip)).then(Rotation.heading(bearing));
  }

  GltfNode from(Vector3 eye, String name) {
    return GltfNode.named(name)
        .at(new Pose(eye, rotation(), 1))
        .withCamera(new GltfProjection.Perspective(Math.toRadians(opening)));
  }

  /** The nearest place from which all these points are in the picture. */
  Vector3 eyeFor(List<Vector3> points) {
    Vector3 right = rotation().apply(Vector3.RIGHT);
    Vector3 up = rotation().apply(Vector3.UP);
    Vector3 back = rotation().apply(Vector3.NEAR);
    double tall = FILL * StrictMath.tan(Math.toRadians(opening / 2));
    double wide = tall * GltfProjection.ASPECT;
    // Each side of the view is a plane, which is pushed out until it touches the last point.
    double toRight = reach(points, right.plus(back.times(wide)));
    double toLeft = reach(points, back.times(wide).minus(right));
    double toTop = reach(points, up.plus(back.times(tall)));
    double toBottom = reach(points, back.times(tall).minus(up));
    return right
        .times((toRight - toLeft) / 2)
        .plus(up.times((toTop - toBottom) / 2))
        .plus(back.times(Math.max((toRight + toLeft) / wide, (toTop + toBottom) / tall) / 2));
  }

  private static double reach(List<Vector3> points, Vector3 way) {
    return points.stream().mapToDouble(way::dot).max().orElse(0);
  }
}

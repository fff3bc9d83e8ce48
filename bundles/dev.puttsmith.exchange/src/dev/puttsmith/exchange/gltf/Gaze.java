package dev.puttsmith.exchange.gltf;

import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.Vector;
import java.util.List;

/**
 * The way that a camera looks.
 *
 * @param bearing degrees clockwise from up the map
 * @param dip degrees below the horizon
 * @param opening degrees from the bottom of the picture to its top
 */
record Gaze(double bearing, double dip, double opening) {
  /** The share of the picture that is filled. */
  private static final double FILL = 0.95;

  static Gaze along(Vector way, double opening) {
    return new Gaze(
        Math.toDegrees(StrictMath.atan2(way.x(), -way.z())),
        Math.toDegrees(StrictMath.asin(-way.unit().y())),
        opening);
  }

  Rotation rotation() {
    return Rotation.about(Vector.RIGHT, -Math.toRadians(dip)).then(Rotation.heading(bearing));
  }

  Node from(Vector eye, String name) {
    return Node.named(name)
        .at(new Pose(eye, rotation(), 1))
        .seeingThrough(new Lens.Perspective(Math.toRadians(opening)));
  }

  /** The nearest place from which all these points are in the picture. */
  Vector eyeFor(List<Vector> points) {
    Vector right = rotation().apply(Vector.RIGHT);
    Vector up = rotation().apply(Vector.UP);
    Vector back = rotation().apply(Vector.NEAR);
    double tall = FILL * StrictMath.tan(Math.toRadians(opening / 2));
    double wide = tall * Lens.ASPECT;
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

  private static double reach(List<Vector> points, Vector way) {
    return points.stream().mapToDouble(way::dot).max().orElse(0);
  }
}

package dev.puttsmith.exchange.gltf;

import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import java.util.Locale;

/** One of the three parts of a pose, as glTF has them. */
enum GltfChannel {
  TRANSLATION,
  ROTATION,
  SCALE;

  String path() {
    return name().toLowerCase(Locale.ROOT);
  }

  double[] of(Pose pose) {
    Vector3 place = pose.position();
    Vector3 axial = pose.rotation().axial();
    double scalar = pose.rotation().scalar();
    double length = Math.sqrt(axial.dot(axial) + scalar * scalar);
    return switch (this) {
      case TRANSLATION -> new double[] {place.x(), place.y(), place.z()};
      case ROTATION ->
          new double[] {
            axial.x() / length, axial.y() / length, axial.z() / length, scalar / length
          };
      case SCALE -> new double[] {pose.scale(), pose.scale(), pose.scale()};
    };
  }
}

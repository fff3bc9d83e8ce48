package dev.puttsmith.render;

import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.Vector3;

/**
 * Where a hole is seen from, in terms that hold for any hole and any window.
 *
 * @param yaw degrees counter-clockwise round the hole, from below the map
 * @param pitch degrees above the horizon
 * @param zoom 1 when the whole hole just fits
 * @param pan from the middle of the hole to the place looked at
 */
public record Camera(double yaw, double pitch, double zoom, Vector3 pan) {
  public static final Camera HOME = new Camera(0, 55, 1, Vector3.ZERO);

  public Camera orbited(double moreYaw, double morePitch) {
    return new Camera((yaw + moreYaw) % 360, within(pitch + morePitch, 12, 89), zoom, pan);
  }

  /** Nearer or farther, keeping a place on the ground about where it is in the picture. */
  public Camera zoomed(double factor, Vector3 fixed, BoundingBox subject) {
    double newZoom = within(zoom * factor, 0.5, 40);
    Vector3 target = Vector3.of(subject.centre().onMap(), 0).plus(pan);
    return new Camera(yaw, pitch, newZoom, pan)
        .panned(fixed.minus(target).times(1 - zoom / newZoom), subject);
  }

  /** Moved over the ground, but never so far that it looks at something beside the hole. */
  public Camera panned(Vector3 by, BoundingBox subject) {
    Vector3 limit = subject.size().times(0.5);
    Vector3 moved =
        new Vector3(
            within(pan.x() + by.x(), -limit.x(), limit.x()),
            0,
            within(pan.z() + by.z(), -limit.z(), limit.z()));
    return new Camera(yaw, pitch, zoom, moved);
  }

  /** The picture that it takes of a hole, in a window of this size. */
  public CameraView view(BoundingBox subject, int width, int height) {
    return new CameraView(this, subject, Math.max(1, width), Math.max(1, height));
  }

  private static double within(double value, double least, double greatest) {
    return Math.max(least, Math.min(greatest, value));
  }
}

package dev.puttsmith.workbench.preview;

import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.render.Camera;

/** A camera's flight down to the ball, after which it keeps up with it. */
final class FollowCamera {
  private static final double FLIGHT_SECONDS = 1.6;

  /** The time in which a following camera closes about two thirds of its lag. */
  private static final double LAG_SECONDS = 0.25;

  private final Camera from;
  private final double zoom;
  private double seconds;

  /** It holds the picture as it is for a pause, and then flies to this zoom. */
  FollowCamera(Camera from, double zoom, double pause) {
    this.from = from;
    this.zoom = zoom;
    seconds = -pause;
  }

  /** One that has arrived, and only follows. */
  static FollowCamera following(Camera camera) {
    return new FollowCamera(camera, camera.zoom(), -FLIGHT_SECONDS);
  }

  boolean flying() {
    return seconds < FLIGHT_SECONDS;
  }

  /** The camera a moment later, on its way to this pan. */
  Camera advance(Camera camera, Vector3 pan, double step) {
    boolean flew = flying();
    seconds += step;
    if (!flew) {
      Vector3 nearer = camera.pan().towards(pan, 1 - Math.exp(-step / LAG_SECONDS));
      return new Camera(camera.yaw(), camera.pitch(), camera.zoom(), nearer);
    }
    double time = Math.max(0, Math.min(1, seconds / FLIGHT_SECONDS));
    double eased = time * time * (3 - 2 * time);
    // The distance shrinks in step with the pan, so that the ball never leaves the picture.
    double distance = (1 - eased) / from.zoom() + eased / zoom;
    return new Camera(camera.yaw(), camera.pitch(), 1 / distance, from.pan().towards(pan, eased));
  }
}

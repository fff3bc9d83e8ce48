package dev.puttsmith.workbench.preview;

import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.Camera;
import dev.puttsmith.render.View;
import java.util.Optional;

/** The camera, and the ways to move it. Places are in the window, from its top left corner. */
final class Viewport {
  /** The share of the window, on each side, that a ball in close-up is kept out of. */
  private static final double MARGIN = 0.2;

  private Camera camera = Camera.HOME;
  private Box subject = new Box(Vector.ZERO, new Vector(1, 1, 1));
  private int width = 1;
  private int height = 1;

  void resize(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
  }

  void lookAt(Box newSubject) {
    subject = newSubject;
  }

  void fit() {
    camera = Camera.HOME;
  }

  boolean moved() {
    return !camera.equals(Camera.HOME);
  }

  View view() {
    return camera.view(subject, width, height);
  }

  /** The same picture with this many pixels on its longer side. */
  View enlarged(int pixels) {
    double factor = (double) pixels / Math.max(width, height);
    return camera.view(
        subject, (int) Math.round(width * factor), (int) Math.round(height * factor));
  }

  void orbit(double yaw, double pitch) {
    camera = camera.orbited(yaw, pitch);
  }

  /** Zooms on what is at a place. */
  void zoom(double factor, Point place) {
    Vector fixed = ground(place).orElseGet(() -> Vector.of(subject.centre().onMap(), 0));
    camera = camera.zoomed(factor, fixed, subject);
  }

  /** Moves the ground that is at one place to another. */
  void pan(Point from, Point to) {
    ground(from)
        .flatMap(held -> ground(to).map(held::minus))
        .ifPresent(by -> camera = camera.panned(by, subject));
  }

  /** In close-up, pans just enough to keep a ball away from the edges. */
  void follow(Point ball) {
    if (camera.zoom() > 1.3) {
      Point seen = view().project(Vector.of(ball, 0));
      Point wanted = new Point(inside(seen.x(), width), inside(seen.y(), height));
      ground(wanted)
          .ifPresent(there -> camera = camera.panned(Vector.of(ball, 0).minus(there), subject));
    }
  }

  private Optional<Vector> ground(Point place) {
    return view().groundAt(place.x(), place.y()).map(ground -> Vector.of(ground, 0));
  }

  private static double inside(double place, int size) {
    return Math.max(MARGIN * size, Math.min((1 - MARGIN) * size, place));
  }
}

package dev.puttsmith.workbench.preview;

import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.Camera;
import dev.puttsmith.render.CameraView;
import java.util.Optional;

/** The camera, and the ways to move it. Places are in the window, from its top left corner. */
final class PreviewCameraController {
  /** The share of the window, on each side, that a ball in close-up is kept out of. */
  private static final double MARGIN = 0.2;

  /** A hole that is longer than this, in tiles, is too small to play when it is seen whole. */
  private static final double LARGE = 24;

  /** About how many tiles a following camera sees across, or down if that is less. */
  private static final double CLOSE_UP = 15;

  /** It looks past the ball by this share of what it sees, since most shots go away from it. */
  private static final double LEAD = 0.15;

  private static final double OVERVIEW_SECONDS = 1.2;

  private Camera camera = Camera.HOME;
  private BoundingBox subject = new BoundingBox(Vector3.ZERO, new Vector3(1, 1, 1));
  private double tile = 1;
  private int width = 1;
  private int height = 1;
  private Optional<FollowCamera> followCamera = Optional.empty();

  /** Whether the camera is still as it was when the hole came on, by nobody's choice. */
  private boolean untouched = true;

  void resize(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
  }

  void lookAt(BoundingBox newSubject, double newTile) {
    subject = newSubject;
    tile = newTile;
  }

  /** For a hole that has just come on. */
  void reset() {
    fit();
    untouched = true;
  }

  void fit() {
    take(Camera.HOME);
  }

  boolean moved() {
    return !camera.equals(Camera.HOME);
  }

  boolean large() {
    return Math.max(subject.size().x(), subject.size().z()) > LARGE * tile;
  }

  CameraView view() {
    return camera.view(subject, width, height);
  }

  /** The same picture with this many pixels on its longer side. */
  CameraView enlarged(int pixels) {
    double factor = (double) pixels / Math.max(width, height);
    return camera.view(
        subject, (int) Math.round(width * factor), (int) Math.round(height * factor));
  }

  void orbit(double yaw, double pitch) {
    camera = camera.orbited(yaw, pitch);
  }

  /** Zooms on what is at a place; a camera that is on the ball stays on it. */
  void zoom(double factor, Point place) {
    if (followCamera.isPresent()) {
      camera = camera.zoomed(factor, middle().plus(camera.pan()), subject);
      followCamera = Optional.of(FollowCamera.following(camera));
    } else {
      take(camera.zoomed(factor, ground(place).orElseGet(this::middle), subject));
    }
  }

  /** Moves the ground that is at one place to another. */
  void pan(Point from, Point to) {
    ground(from)
        .flatMap(held -> ground(to).map(held::minus))
        .ifPresent(by -> take(camera.panned(by, subject)));
  }

  /** Shows a large hole whole for a moment, and then flies down to the ball. */
  void beginIntroFlight() {
    if (large() && untouched) {
      flyToBall(OVERVIEW_SECONDS);
    }
  }

  /** Flies down to the ball on a large hole, unless the user has chosen another view. */
  void beginPlay() {
    if (large() && untouched) {
      flyToBall(0);
    }
  }

  /** Flies to the ball, and stays on it. */
  void flyToBall() {
    flyToBall(0);
  }

  private void flyToBall(double pause) {
    double seenWhole =
        Camera.HOME.view(subject, width, height).lengthPerUnit() * Math.min(width, height);
    double zoom = Math.max(camera.zoom(), seenWhole / (CLOSE_UP * tile));
    followCamera = Optional.of(new FollowCamera(camera, zoom, pause));
    untouched = false;
  }

  /** Whether the camera is on its way to a ball. */
  boolean nearing(Point ball) {
    return followCamera
        .filter(
            on -> on.flying() || camera.pan().minus(panTo(ball)).length() > view().lengthPerUnit())
        .isPresent();
  }

  void advance(double seconds, Point ball) {
    followCamera.ifPresent(on -> camera = on.advance(camera, panTo(ball), seconds));
  }

  /** In a close-up of the user's own, pans just enough to keep a ball away from the edges. */
  void follow(Point ball) {
    if (followCamera.isEmpty() && camera.zoom() > 1.3) {
      Point seen = view().project(Vector3.of(ball, 0));
      Point wanted = new Point(inside(seen.x(), width), inside(seen.y(), height));
      ground(wanted)
          .ifPresent(there -> camera = camera.panned(Vector3.of(ball, 0).minus(there), subject));
    }
  }

  private void take(Camera chosen) {
    camera = chosen;
    followCamera = Optional.empty();
    untouched = false;
  }

  private Vector3 panTo(Point ball) {
    double yaw = Math.toRadians(camera.yaw());
    double lead = LEAD * view().lengthPerUnit() * height;
    return Vector3.of(ball.plus(-lead * Math.sin(yaw), -lead * Math.cos(yaw)), 0).minus(middle());
  }

  private Vector3 middle() {
    return Vector3.of(subject.centre().onMap(), 0);
  }

  private Optional<Vector3> ground(Point place) {
    return view().groundAt(place.x(), place.y()).map(ground -> Vector3.of(ground, 0));
  }

  private static double inside(double place, int size) {
    return Math.max(MARGIN * size, Math.min((1 - MARGIN) * size, place));
  }
}

package dev.puttsmith.physics;

import java.util.Optional;

/** A layout under a profile, ready to be played by any number of threads. */
public final class Scene {
  private final Profile profile;
  private final Layout layout;

  public Scene(Profile profile, Layout layout) {
    this.profile = profile;
    this.layout = layout;
  }

  public Profile profile() {
    return profile;
  }

  public Layout layout() {
    return layout;
  }

  /** Plays one shot and records all of it. */
  public ShotResult play(Shot shot) {
    throw new UnsupportedOperationException();
  }

  /** Whether a shot may start here: on playable ground, with the ball's centre in no solid. */
  public boolean onCourse(Point place) {
    throw new UnsupportedOperationException();
  }

  /** The nearest place where a ball can lie untouched, if there is one close by. */
  public Optional<Point> lieNear(Point place) {
    throw new UnsupportedOperationException();
  }

  /** The height of the ground; 0 off the course. */
  public double heightAt(Point place) {
    throw new UnsupportedOperationException();
  }
}

package dev.puttsmith.workbench.preview;

/** The time of the moving parts, in seconds. */
final class PreviewClock {
  private static final double SLOW = 0.25;

  private double now;
  private boolean paused;
  private boolean slow;

  double now() {
    return now;
  }

  void set(double time) {
    now = time;
  }

  void advance(double realSeconds) {
    if (!paused) {
      now += slow ? SLOW * realSeconds : realSeconds;
    }
  }

  boolean paused() {
    return paused;
  }

  void pause(boolean on) {
    paused = on;
  }

  boolean slow() {
    return slow;
  }

  void slow(boolean on) {
    slow = on;
  }
}

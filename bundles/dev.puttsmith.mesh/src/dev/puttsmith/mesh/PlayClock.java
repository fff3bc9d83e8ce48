package dev.puttsmith.mesh;

/** The time of the shot and of the moving parts, in seconds. */
public final class PlayClock {
  private static final double SLOW = 0.25;

  private double now;
  private boolean paused;
  private boolean slow;

  public double now() {
    return now;
  }

  public void set(double time) {
    now = time;
  }

  public void advance(double realSeconds) {
    if (!paused) {
      now += slow ? SLOW * realSeconds : realSeconds;
    }
  }

  public boolean paused() {
    return paused;
  }

  public void pause(boolean on) {
    paused = on;
  }

  public boolean slow() {
    return slow;
  }

  public void slow(boolean on) {
    slow = on;
  }
}

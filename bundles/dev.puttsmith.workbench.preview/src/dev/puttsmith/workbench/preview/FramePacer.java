package dev.puttsmith.workbench.preview;

/**
 * When the next frame may start. A software rasteriser takes every core from the editors and the
 * par check, so while only time moves, each frame is followed by a rest in proportion to what it
 * cost. Times are in milliseconds.
 */
final class FramePacer {
  private static final long SHORTEST_FRAME = 16;
  private static final long AMBIENT_FRAME = 33;
  private static final long SLOWEST_SMOOTH_FRAME = 30;

  /** A first frame, in which the driver compiles its shaders, says little about the next. */
  private static final long LONGEST_REST = 750;

  /** For how long after the last input the gates, flags and ripples keep moving. */
  private static final long ANIMATE_AFTER_INPUT = 15_000;

  private long lastStart = Long.MIN_VALUE / 2;
  private long lastCost;
  private long smoothCost;
  private long lastUse = Long.MIN_VALUE / 2;

  /** Whether frames with smooth edges come quickly enough to follow a ball or a drag. */
  boolean affordsSmoothMotion() {
    return smoothCost <= SLOWEST_SMOOTH_FRAME;
  }

  void recordFrame(long start, long cost, boolean smooth) {
    smoothCost = smooth ? cost : smoothCost;
    lastStart = start;
    lastCost = cost;
  }

  void recordInput(long now) {
    lastUse = now;
  }

  boolean hasRecentInput(long now) {
    return now - lastUse < ANIMATE_AFTER_INPUT;
  }

  /** How long to wait when more has changed than the time. */
  int delayAfterChange(long now) {
    return (int) Math.max(0, lastStart + SHORTEST_FRAME - now);
  }

  /**
   * How long to wait otherwise.
   *
   * @param urgent whether more is moving than flags, gates and ripples
   * @param focused whether the keyboard is here; if it is elsewhere, so is most of the time
   */
  int delayInMotion(long now, boolean urgent, boolean focused) {
    long share = lastCost + Math.min(LONGEST_REST, focused ? lastCost / 4 : lastCost * 3);
    long period = Math.max(urgent ? SHORTEST_FRAME : AMBIENT_FRAME, share);
    return (int) Math.max(1, lastStart + period - now);
  }
}

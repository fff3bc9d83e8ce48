package dev.puttsmith.physics;

import java.util.Arrays;
import java.util.List;

/**
 * The counts of a hole's barriers during a shot. As a text, the state has a digit for each. An
 * empty text stands for all noughts.
 */
final class BarrierStates {
  private final List<Barrier> barriers;
  private final char[] start;
  private final char[] counts;

  /** For each, the second of the shot until which a timer has it the other way round. */
  private final double[] flippedUntil;

  /** Null unless the shot is recorded. */
  private List<BarrierChange> changes;

  private String startText;
  private boolean touched;

  BarrierStates(List<Barrier> barriers, String state) {
    this.barriers = barriers;
    start = new char[barriers.size()];
    counts = new char[start.length];
    flippedUntil = new double[start.length];
    setStart(state);
  }

  void setStart(String state) {
    if (!state.equals(startText)) {
      startText = state.isEmpty() ? "0".repeat(start.length) : state;
      startText.getChars(0, start.length, start, 0);
      touched = true;
    }
    reset();
  }

  /** Goes back to the state in which shots start. */
  void reset() {
    if (touched) {
      System.arraycopy(start, 0, counts, 0, start.length);
      stopTimers();
      touched = false;
    }
  }

  /** A player aims for as long as they like, so no timer outlasts its shot. */
  void stopTimers() {
    Arrays.fill(flippedUntil, -1);
  }

  boolean isTouched() {
    return touched;
  }

  boolean isShut(int barrier, double t) {
    return barriers.get(barrier).isShutAt(counts[barrier] - '0') != t < flippedUntil[barrier];
  }

  /** Opens or shuts a door: for so many seconds, or with 0 for good. */
  void set(int door, boolean shut, double t, double seconds) {
    touched = true;
    flippedUntil[door] = -1;
    if (isShut(door, t) != shut && seconds > 0) {
      flippedUntil[door] = t + seconds;
    } else if (isShut(door, t) != shut) {
      counts[door] = counts[door] == '0' ? '1' : '0';
    }
    note(door, t);
  }

  void countHit(int block, double t) {
    touched = true;
    counts[block]++;
    note(block, t);
  }

  /** From now on it adds to this list. */
  void recordInto(List<BarrierChange> list) {
    changes = list;
  }

  private void note(int barrier, double t) {
    if (changes != null) {
      int count = counts[barrier] - '0';
      changes.removeIf(later -> later.barrier() == barrier && later.t() > t);
      boolean timed = flippedUntil[barrier] > t;
      changes.add(new BarrierChange(t, barrier, timed ? 1 - count : count));
      if (timed) {
        changes.add(new BarrierChange(flippedUntil[barrier], barrier, count));
      }
    }
  }

  String text() {
    return !touched || Arrays.equals(counts, start) ? startText : new String(counts);
  }
}

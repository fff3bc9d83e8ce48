package dev.puttsmith.game.encounters;

import java.util.ArrayList;
import java.util.List;

/** The sound cues of the current step, and the ripples that are drawn for recent ones. */
final class Cues {
  private static final int RIPPLE_STEPS = 18;

  private record Ripple(Ink ink, double x, double y, int born) {}

  private final List<Cue> heard = new ArrayList<>();
  private final List<Ripple> ripples = new ArrayList<>();
  private int now;

  void add(Cue cue, double x, double y) {
    heard.add(cue);
    if (cue != Cue.BOUNCE) {
      ripples.add(new Ripple(cue.ink, x, y, now));
    }
  }

  /** Ends the step. */
  List<Cue> take() {
    now++;
    ripples.removeIf(ripple -> now - ripple.born() >= RIPPLE_STEPS);
    List<Cue> taken = List.copyOf(heard);
    heard.clear();
    return taken;
  }

  void draw(Sketch sketch) {
    for (Ripple ripple : ripples) {
      double age = (double) (now - ripple.born()) / RIPPLE_STEPS;
      sketch.opacity(1 - age);
      sketch.ring(ripple.ink(), ripple.x(), ripple.y(), 0.4 + 1.2 * age);
    }
    sketch.opacity(1);
  }
}

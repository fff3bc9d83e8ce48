package dev.puttsmith.game.encounters;

import java.util.ArrayList;
import java.util.List;

/** The sound cues of the current step, and the ripples that are drawn for recent ones. */
final class SoundCueQueue {
  private static final int RIPPLE_STEPS = 18;

  private record Ripple(EncounterColours encounterColours, double x, double y, int born) {}

  private final List<SoundCue> heard = new ArrayList<>();
  private final List<Ripple> ripples = new ArrayList<>();
  private int now;

  void add(SoundCue cue, double x, double y) {
    heard.add(cue);
    if (cue != SoundCue.BOUNCE) {
      ripples.add(new Ripple(cue.encounterColours, x, y, now));
    }
  }

  /** Ends the step. */
  List<SoundCue> take() {
    now++;
    ripples.removeIf(ripple -> now - ripple.born() >= RIPPLE_STEPS);
    List<SoundCue> taken = List.copyOf(heard);
    heard.clear();
    return taken;
  }

  void draw(EncounterCanvas canvas) {
    for (Ripple ripple : ripples) {
      double age = (double) (now - ripple.born()) / RIPPLE_STEPS;
      canvas.opacity(1 - age);
      canvas.ring(ripple.encounterColours(), ripple.x(), ripple.y(), 0.4 + 1.2 * age);
    }
    canvas.opacity(1);
  }
}

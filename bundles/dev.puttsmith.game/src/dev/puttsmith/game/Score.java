package dev.puttsmith.game;

import java.util.List;

/** A finished hole, and what a player is told of it. */
public record Score(int strokes, int par) {
  /** Three up to par, two up to two over, and one for the rest. */
  public int stars() {
    if (strokes <= par) {
      return 3;
    }
    return strokes <= par + 2 ? 2 : 1;
  }

  public String medal() {
    return List.of("Bronze", "Silver", "Gold").get(stars() - 1);
  }

  public String label() {
    if (strokes == 1) {
      return "Hole in One";
    }
    if (strokes <= par) {
      return strokes < par ? "Under Par" : "Par";
    }
    return strokes == par + 1 ? "Bogey" : "Sunk it";
  }
}

package dev.puttsmith.workbench.core;

/** A picture from the par report that the plan can lay over a hole. */
public enum ParOverlay {
  HEAT("Strokes to go"),
  BEST_ROUTE("Best route"),
  REGULAR_ROUTE("Regular player's route"),
  TRAPS("Traps");

  private final String label;

  ParOverlay(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}

package dev.puttsmith.workbench.core;

/** A picture from the par report that the plan can lay over a hole. */
public enum ParOverlay {
  HEAT("Strokes to go"),
  BEST_ROUTE("Best route"),
  FORGIVING_ROUTE("Most forgiving route"),
  TRAPS("Traps and skips"),
  TESTERS("Where testers stopped");

  private final String label;

  ParOverlay(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}

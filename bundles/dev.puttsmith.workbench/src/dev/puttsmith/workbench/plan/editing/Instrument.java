package dev.puttsmith.workbench.plan.editing;

/** What a press on the map does. */
public enum Instrument {
  SELECT("Select and move", "Drag to select, then drag the selection to move it"),
  BRUSH("Brush", "Drag to paint; a right click picks a tile"),
  LINE("Line", "Drag a line; Shift keeps it straight"),
  RECTANGLE("Rectangle", "Drag a rectangle; Shift leaves it hollow"),
  FILL("Fill", "Click to flood an area"),
  ERASER("Eraser", "Drag to clear tiles and gates"),
  PICKER("Picker", "Click a tile to paint with it"),
  GATE("Gate", "Click to place a gate, or drag out its travel");

  private final String label;
  private final String advice;

  Instrument(String label, String advice) {
    this.label = label;
    this.advice = advice;
  }

  public String label() {
    return label;
  }

  public String advice() {
    return advice;
  }

  /** Whether it lays the chosen tile. */
  public boolean paints() {
    return this == BRUSH || this == LINE || this == RECTANGLE || this == FILL;
  }

  /** Whether the brush size applies to it. */
  public boolean hasSize() {
    return this == BRUSH || this == LINE || this == ERASER;
  }

  /** Whether it means something only between two places, so that the keyboard must name both. */
  public boolean spans() {
    return this == LINE || this == RECTANGLE;
  }
}

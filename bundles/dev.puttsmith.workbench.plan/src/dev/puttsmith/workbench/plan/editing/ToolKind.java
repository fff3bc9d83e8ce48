package dev.puttsmith.workbench.plan.editing;

/** What a press on the map does. */
public enum ToolKind {
  SELECT(
      "Select and move",
      "Drag to select, then drag the selection to move it; with Shift, only what stands there"),
  BRUSH("Brush", "Drag to paint; a right click picks a tile"),
  LINE("Line", "Drag a line; Shift keeps it straight"),
  RECTANGLE("Rectangle", "Drag a rectangle; Shift leaves it hollow"),
  FILL("Fill", "Click to flood an area"),
  ERASER("Eraser", "Drag to clear tiles and devices"),
  PICKER("Picker", "Click a tile to paint with it"),
  SLOPE("Slope", "Drag from its foot to its top; click a slope to change it"),
  TERRACE("Terrace", "Drag level ground; it is as high as the slope that it touches"),
  PEN(
      "Pen",
      "Drag a first stretch of wall; then click for a line, or drag for an arc. End on its start"
          + " for an area, or with Shift for a ring"),
  ARC("Arc", "Drag a curved wall from end to end; Shift bends it the other way"),
  CIRCLE("Circle", "Drag an area from its centre; Shift makes a round wall"),
  BOX("Rectangular area", "Drag an area from corner to corner; Shift makes a wall"),
  DEVICE("Device", "Click to place it"),
  CLEARING("Keep clear", "Drag where no device may be scattered; click a clearing to remove it");

  private final String label;
  private final String advice;

  ToolKind(String label, String advice) {
    this.label = label;
    this.advice = advice;
  }

  public String label() {
    return label;
  }

  public String advice() {
    return advice;
  }

  /** Whether it has anything to work on, on a hole or on the body of a piece. */
  public boolean appliesTo(boolean map, boolean piece) {
    return map ? piece || this != CLEARING : this == SELECT || this == DEVICE || drawsPaths();
  }

  /** Whether it makes banks or areas. */
  public boolean drawsPaths() {
    return this == ARC || fillsPaths();
  }

  /** Whether it makes areas of the chosen tile. */
  public boolean fillsPaths() {
    return this == PEN || this == CIRCLE || this == BOX;
  }

  /** Whether it lays the chosen tile. */
  public boolean paints() {
    return this == BRUSH || this == LINE || this == RECTANGLE || this == FILL;
  }

  /** Whether the brush size applies to it. */
  public boolean hasSize() {
    return this == BRUSH || this == LINE || this == ERASER;
  }
}

package dev.puttsmith.game;

/** What a course says of its drawings. The texts are empty where it says nothing. */
public record DrawingNotes(MeasureSystem units, String revision, String date) {
  public static final DrawingNotes NONE = new DrawingNotes(MeasureSystem.METRES, "", "");
}

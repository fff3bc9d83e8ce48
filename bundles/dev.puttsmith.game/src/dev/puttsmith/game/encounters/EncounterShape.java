package dev.puttsmith.game.encounters;

/**
 * Something flat to draw, around its centre, on a field of {@link EncounterState#WIDTH} by {@link
 * EncounterState#HEIGHT} whose y goes down.
 *
 * @param colour as {@code 0xRRGGBB}
 */
public record EncounterShape(
    Form form, double x, double y, double width, double height, int colour, double opacity) {
  /** An outline that fills the width and the height. */
  public enum Form {
    /** A rectangle with square corners, which joins its neighbours without a gap. */
    TILE,
    /** A rectangle with rounded corners. */
    BOX,
    DISC,
    /** The rim of a disc, an eighth of its width thick. */
    RING,
    DIAMOND
  }
}

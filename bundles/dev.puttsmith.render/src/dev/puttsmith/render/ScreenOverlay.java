package dev.puttsmith.render;

import dev.puttsmith.mesh.Colour;

/** Something flat on top of the picture, placed by its top left corner. */
public sealed interface ScreenOverlay {
  /** A rectangle with round corners, whose edge fades over a width of {@code blur}. */
  record RoundedRectangle(
      double x, double y, double width, double height, double corner, double blur, Colour colour)
      implements ScreenOverlay {}

  /** A colour drawn through an alpha mask, pixel for pixel, so that text stays crisp. */
  record MaskedColour(double x, double y, AlphaMask mask, Colour colour) implements ScreenOverlay {}
}

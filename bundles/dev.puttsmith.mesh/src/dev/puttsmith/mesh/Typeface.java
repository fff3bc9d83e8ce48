package dev.puttsmith.mesh;

/**
 * The platform's own text drawing, which has the fonts, the joining and the direction of every
 * script. Signs fall back on it for text that their built-in capitals cannot spell.
 */
public interface Typeface {
  /** At a font size of 1. */
  double widthOf(String line);

  /**
   * Draws a line in bold, centred across a picture.
   *
   * @param size the font size, in pixels
   * @param baseline in pixels from the top
   * @return how much of each pixel is covered, from 0 to 255 unsigned, row by row from the top
   */
  byte[] draw(String line, double size, double baseline, int width, int height);
}

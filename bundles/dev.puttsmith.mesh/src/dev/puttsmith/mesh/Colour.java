package dev.puttsmith.mesh;

/** An sRGB colour and its opacity, each from 0 to 1. */
public record Colour(float red, float green, float blue, float alpha) {
  public static final Colour WHITE = of(0xffffff);

  /** An opaque colour, written as in CSS: {@code 0xRRGGBB}. */
  public static Colour of(int rgb) {
    return new Colour((rgb >> 16 & 255) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
  }

  /** As {@code 0xRRGGBB}. */
  public int rgb() {
    return Math.round(255 * red) << 16 | Math.round(255 * green) << 8 | Math.round(255 * blue);
  }

  public Colour withAlpha(double opacity) {
    return new Colour(red, green, blue, (float) opacity);
  }

  /** Darker below 1 and lighter above. */
  public Colour times(double brightness) {
    float factor = (float) brightness;
    return new Colour(
        Math.min(1, red * factor), Math.min(1, green * factor), Math.min(1, blue * factor), alpha);
  }

  /** The colour that is this share of the way to another. */
  public Colour towards(Colour other, double share) {
    float part = (float) share;
    return new Colour(
        red + (other.red - red) * part,
        green + (other.green - green) * part,
        blue + (other.blue - blue) * part,
        alpha + (other.alpha - alpha) * part);
  }
}

package dev.puttsmith.drawing;

/**
 * An sRGB colour.
 *
 * @param rgb as {@code 0xRRGGBB}
 * @param alpha from 0 for clear to 255 for opaque
 */
public record Rgba(int rgb, int alpha) {
  public static final Rgba WHITE = of(0xffffff);
  public static final Rgba BLACK = of(0x000000);

  public static Rgba of(int rgb) {
    return new Rgba(rgb, 255);
  }

  /** Each channel is rounded, and kept from 0 to 255. */
  public static Rgba of(double red, double green, double blue) {
    return of(channel(red) << 16 | channel(green) << 8 | channel(blue));
  }

  public int red() {
    return rgb >> 16;
  }

  public int green() {
    return rgb >> 8 & 0xff;
  }

  public int blue() {
    return rgb & 0xff;
  }

  public Rgba withAlpha(int newAlpha) {
    return new Rgba(rgb, newAlpha);
  }

  /** The colour that lies this share of the way to another. */
  public Rgba towards(Rgba other, double share) {
    return of(
        red() + share * (other.red() - red()),
        green() + share * (other.green() - green()),
        blue() + share * (other.blue() - blue()));
  }

  public Rgba darker(double share) {
    return towards(BLACK, share);
  }

  public Rgba lighter(double share) {
    return towards(WHITE, share);
  }

  /** A colour that reads on this one; at a strength of 1 it is black or white. */
  public Rgba ink(double strength) {
    return 0.3 * red() + 0.59 * green() + 0.11 * blue() > 140
        ? darker(strength)
        : lighter(strength);
  }

  private static int channel(double value) {
    return (int) Math.max(0, Math.min(255, Math.round(value)));
  }
}

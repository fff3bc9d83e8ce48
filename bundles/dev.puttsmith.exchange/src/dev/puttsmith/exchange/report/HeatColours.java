package dev.puttsmith.exchange.report;

/** The scale of strokes to go. It grows darker, so it can be read without telling hues apart. */
public final class HeatColours {
  private static final int[] STOPS = {0xfff7b0, 0xfdb863, 0xe8603c, 0xa3276f, 0x3b0f70};

  private HeatColours() {}

  /** The colour, as 0xRRGGBB, at a share of the way from the fewest strokes to the most. */
  public static int at(double share) {
    double along = Math.max(0, Math.min(1, share)) * (STOPS.length - 1);
    int below = Math.min(STOPS.length - 2, (int) along);
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = STOPS[below] >> shift & 0xff;
      int to = STOPS[below + 1] >> shift & 0xff;
      colour |= (int) Math.round(from + (to - from) * (along - below)) << shift;
    }
    return colour;
  }
}

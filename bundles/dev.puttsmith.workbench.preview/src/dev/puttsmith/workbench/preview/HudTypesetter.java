package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.runs.WheelOffer;
import dev.puttsmith.render.AlphaMask;
import java.util.List;

/** Turns words and signs into stencils. Asked for the same again, it gives the same stencil. */
interface HudTypesetter {
  /** A stencil and the room that it takes in the window, which may have finer pixels than units. */
  record SizedStencil(AlphaMask mask, int width, int height) {}

  /** A size of letters, as a multiple of the system's, and their weight. */
  enum TextStyle {
    SMALL(0.88, false),
    STRONG(0.95, true),
    HEADLINE(1.8, true);

    private final double size;
    private final boolean bold;

    TextStyle(double size, boolean bold) {
      this.size = size;
      this.bold = bold;
    }

    double size() {
      return size;
    }

    boolean bold() {
      return bold;
    }
  }

  /** Centred lines of at most this width; what does not fit in so many is cut off with "…". */
  SizedStencil words(String words, TextStyle style, int width, int lines);

  SizedStencil star(int size);

  /** These slices of a disc, whose zero is at the top. */
  SizedStencil sectors(int size, List<WheelOffer.Slice> slices);
}

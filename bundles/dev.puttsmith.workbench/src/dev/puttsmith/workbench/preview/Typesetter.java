package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.runs.Offer;
import dev.puttsmith.render.Stencil;
import java.util.List;

/** Turns words and signs into stencils. Asked for the same again, it gives the same stencil. */
interface Typesetter {
  /** A stencil and the room that it takes in the window, which may have finer pixels than units. */
  record Type(Stencil stencil, int width, int height) {}

  /** A size of letters, as a multiple of the system's, and their weight. */
  enum Face {
    SMALL(0.88, false),
    STRONG(0.95, true),
    HEADLINE(1.8, true);

    private final double size;
    private final boolean bold;

    Face(double size, boolean bold) {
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
  Type words(String words, Face face, int width, int lines);

  Type star(int size);

  /** These slices of a disc, whose zero is at the top. */
  Type sectors(int size, List<Offer.Slice> slices);
}

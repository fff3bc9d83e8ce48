package dev.puttsmith.workbench.text;

/** The range of a text that is visible along one axis, in lines or in pixels. */
record VisibleRange(int start, int size) {
  /**
   * Where to start so that these lines show, or as many of the first as fit. A place that was out
   * of sight gets some of what leads up to it.
   */
  int startForLines(int first, int last) {
    boolean seen = first >= start && first < start + size;
    return holding(seen ? start : first - size / 3, first, last + 1);
  }

  /** As for lines, but the margin stays in view unless that would hide what is to be shown. */
  int startForPixels(int left, int right) {
    int air = size / 8;
    return left < size / 2 || right <= size ? 0 : holding(start, left - air, right + air);
  }

  private int holding(int preferred, int from, int to) {
    return Math.max(0, Math.min(from, Math.max(preferred, to - size)));
  }
}

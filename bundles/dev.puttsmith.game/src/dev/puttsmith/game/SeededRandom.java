package dev.puttsmith.game;

/**
 * Seeded random numbers, the same on every runtime. It counts in {@code int}, which a browser does
 * quickly, and its whole state is one number that can be saved.
 */
public final class SeededRandom {
  /** An odd step visits every state; this one is 2^32 over the golden ratio. */
  private static final int STEP = 0x9e3779b9;

  private int state;

  public SeededRandom(int state) {
    this.state = state;
  }

  /** A stream of its own for each purpose, so that drawing from one never shifts another. */
  public static SeededRandom of(int seed, int... purposes) {
    int mixed = scramble(seed);
    for (int purpose : purposes) {
      mixed = scramble(mixed + STEP + scramble(purpose));
    }
    return new SeededRandom(mixed);
  }

  public int state() {
    return state;
  }

  public int nextInt() {
    state += STEP;
    return scramble(state);
  }

  /** From 0 up to but not including 1. */
  public double next() {
    return (nextInt() >>> 1) / 2147483648.0;
  }

  /** From 0 up to but not including the bound. */
  public int below(int bound) {
    return (int) (next() * bound);
  }

  public double between(double least, double greatest) {
    return least + next() * (greatest - least);
  }

  /** MurmurHash3's finalizer: each bit that goes in changes half of those that come out. */
  private static int scramble(int bits) {
    int mixed = (bits ^ bits >>> 16) * 0x85ebca6b;
    mixed = (mixed ^ mixed >>> 13) * 0xc2b2ae35;
    return mixed ^ mixed >>> 16;
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import java.util.List;

/** Pseudorandom numbers that are the same for the same seed on every runtime. */
public final class MeshRandom {
  private int state;

  public MeshRandom(int seed) {
    state = seed;
  }

  static MeshRandom of(Cell cell) {
    return new MeshRandom(cell.column() * 7919 + cell.row() * 104_729);
  }

  public double between(double least, double greatest) {
    state += 0x9e3779b9;
    int mixed = (state ^ state >>> 16) * 0x21f0aaad;
    mixed = (mixed ^ mixed >>> 15) * 0x735a2d97;
    return least + (greatest - least) * ((mixed ^ mixed >>> 15) >>> 8) / (1 << 24);
  }

  public <T> T oneOf(List<T> choices) {
    return choices.get((int) between(0, choices.size()));
  }
}

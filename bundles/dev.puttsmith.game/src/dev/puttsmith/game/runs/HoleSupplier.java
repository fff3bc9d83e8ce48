package dev.puttsmith.game.runs;

import dev.puttsmith.game.Hole;

/** Where a run's holes come from: the generator, a pool of them, or a worker that is ahead. */
public interface HoleSupplier {
  /** The hole with this number, counted from 1. It has a par, and no effect is applied to it. */
  Hole hole(Run run, int seed, int number);
}

package dev.puttsmith.solver.calibration;

import dev.puttsmith.game.Hole;

/**
 * What people scored on one hole.
 *
 * @param strokes their mean
 */
public record HoleScore(Hole hole, double strokes, long rounds) {
  public HoleScore plus(HoleScore more) {
    long all = rounds + more.rounds;
    return new HoleScore(hole, (strokes * rounds + more.strokes * more.rounds) / all, all);
  }
}

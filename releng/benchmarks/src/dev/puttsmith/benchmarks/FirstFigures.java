package dev.puttsmith.benchmarks;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.ScoreForecast;
import dev.puttsmith.solver.SolverProgress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * How soon a first figure follows the painting of one cell, and how often the draft bears it out.
 *
 * @param seconds the median, with the building of the new scene
 */
record FirstFigures(double seconds, double closeShare) {
  private static final double CLOSE = 0.1;
  private static final String GLYPHS = "#z~O";

  static FirstFigures on(Hole hole, int edits) {
    ParCheck draft = ParCheck.draft().uncached();
    ParReport report = draft.run(hole, SolverProgress.NONE);
    List<Cell> green = new ArrayList<>(hole.map().cellsOf(Tile.GREEN));
    Collections.shuffle(green, new Random(4));
    double[] seconds = new double[edits];
    int close = 0;
    for (int i = 0; i < edits; i++) {
      List<String> rows = new ArrayList<>(hole.map().rows());
      StringBuilder row = new StringBuilder(rows.get(green.get(i).row()));
      row.setCharAt(green.get(i).column(), GLYPHS.charAt(i % GLYPHS.length()));
      rows.set(green.get(i).row(), row.toString());
      Hole edited = hole.withMap(hole.map().withRows(rows));
      long start = System.nanoTime();
      double first = ScoreForecast.of(hole, report, edited).orElseThrow();
      seconds[i] = (System.nanoTime() - start) / 1e9;
      close +=
          Math.abs(first - draft.run(edited, SolverProgress.NONE).score().orElseThrow()) <= CLOSE
              ? 1
              : 0;
    }
    return new FirstFigures(Benchmarks.median(seconds), (double) close / edits);
  }
}

package dev.puttsmith.solver;

import dev.puttsmith.physics.Layout;

/**
 * How many shots each part of a check may play. It grows in line with the hole, up to a ceiling.
 *
 * @param mostSquares above this many, the squares of the course are made larger
 * @param aceScan shots from the tee in the search for the best route
 * @param beam lies kept after each stroke of that search
 * @param survey shots in all when every reachable square must be tried
 * @param sweep shots in all for a first plan from every square
 * @param refinement shots in each pass over the squares that play really reaches
 * @param decision shots that a player tries in mind before a stroke of a played round
 * @param played shots in all for played rounds
 */
record Budget(
    int mostSquares,
    int aceScan,
    int beam,
    int beamScan,
    long survey,
    long sweep,
    int sweeps,
    long refinement,
    int refinements,
    int decision,
    long played,
    int mostRounds) {
  /** A plan with fewer shots is worthless, and so is a survey's look from one square. */
  static final int LEAST_SHOTS_A_SQUARE = 500;

  private static final Budget DRAFT =
      new Budget(900, 80_000, 12, 1_500, 2_000_000, 320_000, 1, 110_000, 3, 400, 110_000, 300);
  private static final Budget FULL =
      new Budget(
          4_000, 1_200_000, 48, 8_000, 8_000_000, 500_000, 2, 400_000, 4, 700, 3_500_000, 3_000);

  /** The figures above are for a hole of up to this many squares. */
  private static final int SMALL = 300;

  private static final int TILES_A_SMALL_HOLE = 25;
  private static final int MOST_TIMES_SMALL = 40;

  /**
   * A shot on contoured ground is dearer with each facet, so it gets a half to a quarter as many.
   */
  private static final double LEAST_THRIFT = 2;

  private static final double MOST_THRIFT = 4;
  private static final double FACETS_A_THRIFT = 100;

  static Budget of(Effort effort) {
    return effort == Effort.DRAFT ? DRAFT : FULL;
  }

  /** The survey is left whole, since it decides whether a hole is called impossible. */
  Budget forGround(Layout layout) {
    if (!layout.contoured()) {
      return this;
    }
    double thrift = Math.min(MOST_THRIFT, LEAST_THRIFT + layout.facets().size() / FACETS_A_THRIFT);
    return new Budget(
        mostSquares,
        (int) (aceScan / thrift),
        beam,
        beamScan,
        survey,
        (long) (sweep / thrift),
        sweeps,
        (long) (refinement / thrift),
        refinements,
        decision,
        (long) (played / thrift),
        mostRounds);
  }

  /** A wide field needs less than a maze of its size, since play keeps near the shortest way. */
  Budget forHole(int squares, double tilesToCup) {
    double most = Math.max(4, Math.min(MOST_TIMES_SMALL, tilesToCup / TILES_A_SMALL_HOLE));
    double times = Math.max(1, Math.min(most, (double) squares / SMALL));
    double root = Math.sqrt(times);
    return new Budget(
        mostSquares,
        aceScan,
        beam,
        beamScan,
        (long) (survey * root),
        (long) (sweep * times),
        sweeps,
        (long) (refinement * times),
        refinements,
        decision,
        (long) (played * root),
        mostRounds);
  }
}

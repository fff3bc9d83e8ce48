package dev.puttsmith.solver;

/**
 * How much a check may do. The shots are those of a first attempt, and the work bounds it and all
 * that follow. Both grow with the hole, up to a ceiling.
 *
 * @param work for the search for a route and one player, in the units of {@link WorkMeter}
 * @param mostSquares above this many, the squares of the course are made larger
 * @param aceScan shots from the tee in the search for aces
 * @param beam lies kept after each stroke of that search
 * @param survey shots in all when every reachable square must be tried
 * @param sweep shots in all for a first plan from every square
 * @param refinement shots in each pass over the squares that play really reaches
 * @param decision shots that a player tries in mind before a stroke of a played round
 * @param played shots in all for played rounds
 * @param soundPlan the fewest shots that make a sound plan for a square
 */
record SolverBudget(
    long work,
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
    int mostRounds,
    int soundPlan) {
  /** A survey's look from one square is worthless with fewer shots. */
  private static final int LEAST_SHOTS_A_SQUARE = 500;

  private static final int PLAIN_PLAN = 200;

  private static final SolverBudget SKETCH =
      new SolverBudget(
          3_000_000, 300, 4_000, 6, 500, 200_000, 36_000, 1, 12_000, 2, 120, 6_000, 40, 150);

  private static final SolverBudget DRAFT =
      new SolverBudget(
          18_000_000,
          900,
          80_000,
          12,
          1_500,
          2_000_000,
          320_000,
          1,
          110_000,
          3,
          400,
          110_000,
          300,
          500);
  private static final SolverBudget FULL =
      new SolverBudget(
          150_000_000,
          4_000,
          1_200_000,
          48,
          8_000,
          8_000_000,
          500_000,
          2,
          400_000,
          4,
          700,
          3_500_000,
          3_000,
          500);

  /** The shots above are for a hole of up to this many squares, and the work for so many tiles. */
  private static final int SMALL = 300;

  private static final int ARCADE_TILES = 200;

  private static final int TILES_A_SMALL_HOLE = 25;
  private static final int MOST_TIMES_SMALL = 40;

  /** The first attempt takes at most this share of the work, which leaves room for more. */
  private static final double FIRST_SHARE = 0.5;

  /** However dear shots are, a look round and a decision keep these shares of theirs. */
  private static final double LEAST_SCAN_SHARE = 0.15;

  private static final double LEAST_DECISION_SHARE = 0.35;

  static SolverBudget of(SolverEffort effort) {
    return switch (effort) {
      case SKETCH -> SKETCH;
      case DRAFT -> DRAFT;
      case FULL -> FULL;
    };
  }

  /**
   * For a map without slopes on which nothing moves. There a stroke's worth changes gently with aim
   * and speed, so a draft comes as near with a third of the shots. On a long hole small losses add
   * up, and so its refinements stay.
   */
  SolverBudget forPlainHole(int squares) {
    return this != DRAFT
        ? this
        : new SolverBudget(
            work,
            mostSquares,
            16_000,
            beam,
            beamScan,
            survey,
            72_000,
            sweeps,
            Math.min(refinement, 32_000L * Math.max(SMALL, squares) / SMALL),
            refinements,
            160,
            30_000,
            mostRounds,
            PLAIN_PLAN);
  }

  /** Whether it is for a small, plain hole, and counts on that being easy. */
  boolean isLight() {
    return soundPlan == PLAIN_PLAN && refinement < DRAFT.refinement;
  }

  /** A wide field needs less than a maze of its size, since play keeps near the shortest way. */
  SolverBudget forHole(int squares, double tiles, double tilesToCup) {
    double most = Math.max(4, Math.min(MOST_TIMES_SMALL, tilesToCup / TILES_A_SMALL_HOLE));
    double times = Math.max(1, Math.min(most, (double) squares / SMALL));
    double root = Math.sqrt(times);
    return new SolverBudget(
        (long) (work * Math.max(1, Math.min(times, tiles / ARCADE_TILES))),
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
        mostRounds,
        soundPlan);
  }

  /** The fewest shots that are worth spending on a plan. */
  int leastShots() {
    return Math.min(soundPlan, decision * 5 / 4);
  }

  /** Whether shots are so dear that a square gets fewer than make a sound plan. */
  boolean sweepsThinly() {
    return leastShots() < soundPlan;
  }

  /** Fewer shots, where each costs so much work that the first attempt would pass its share. */
  SolverBudget atPrice(double price) {
    long shots = aceScan + sweeps * sweep + refinements * refinement + played;
    double share = Math.min(1, FIRST_SHARE * work / (shots * price));
    return new SolverBudget(
        work,
        mostSquares,
        (int) Math.max(LEAST_SHOTS_A_SQUARE, aceScan * share),
        beam,
        (int) (beamScan * Math.max(LEAST_SCAN_SHARE, share)),
        (long) Math.min(survey, work / price),
        (long) Math.max(4 * LEAST_SHOTS_A_SQUARE, sweep * share),
        sweeps,
        (long) (refinement * share),
        refinements,
        (int) (decision * Math.max(LEAST_DECISION_SHARE, Math.sqrt(share))),
        (long) (played * share),
        mostRounds,
        soundPlan);
  }
}

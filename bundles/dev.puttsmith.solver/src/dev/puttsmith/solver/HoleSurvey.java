package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.PhysicsScene;
import java.util.List;
import java.util.stream.IntStream;

/** What is measured of a hole before it is played: its squares, their distances, and a budget. */
record HoleSurvey(LieGrid lieGrid, DistanceMap distances, SolverBudget budget) {
  /** A round is given up after this many strokes, and one more for each tile to the cup. */
  private static final int PATIENCE = 15;

  private static final int PRICED_SQUARES = 25;
  private static final int PRICED_SHOTS = 16;

  /** The share of the work that may go into trial shots. */
  private static final double TRIAL_SHARE = 0.1;

  static HoleSurvey of(
      Hole hole, LieGrid lieGrid, SolverBudget whole, SolverThreads solverThreads) {
    long allowed = (long) (TRIAL_SHARE * whole.work());
    solverThreads.meter.allow(allowed);
    double price = allowed;
    DistanceMap distances = new DistanceMap(lieGrid);
    try {
      price = priceOfAShot(lieGrid, solverThreads);
      new ShotLinkFinder(lieGrid, distances, solverThreads, hole.scale())
          .addAll((long) (allowed / 2 / price));
    } catch (OutOfWorkException tooDear) {
      // The search for a route, and then play itself, find the ways that the trials missed.
      distances.measure();
    }
    double side = lieGrid.grid.side() / hole.scale();
    PhysicsScene scene = lieGrid.scene;
    boolean plain =
        !scene.layout().contoured()
            && scene.barriers().isEmpty()
            && scene.layout().fixtures().stream().allMatch(fixture -> fixture.cycle() == 0);
    SolverBudget budget =
        (plain ? whole.forPlainHole(lieGrid.playableSquares()) : whole)
            .forHole(
                // In each state, play keeps to a part of the hole.
                (int) (lieGrid.playableSquares() / Math.sqrt(lieGrid.stateCount())),
                lieGrid.playableSquares() * side * side,
                distances.toCup(lieGrid.tee) / hole.scale());
    return new HoleSurvey(lieGrid, distances, budget.atPrice(price));
  }

  /** The strokes after which a round is given up, on a hole whose best route takes so many. */
  int limit(Hole hole, int fewest) {
    double stride = Math.min(hole.scale(), LieGrid.longestRoll(hole.physics()) / 2);
    return PATIENCE + Math.max((int) (distances.toCup(lieGrid.tee) / stride), 2 * fewest);
  }

  /** The mean work of shots of all kinds from all over the hole. */
  private static double priceOfAShot(LieGrid lieGrid, SolverThreads solverThreads) {
    List<Integer> playable =
        IntStream.range(0, lieGrid.size()).filter(lieGrid::holdsBall).boxed().toList();
    List<Integer> squares =
        IntStream.range(0, PRICED_SQUARES)
            .mapToObj(i -> playable.get((int) ((long) i * playable.size() / PRICED_SQUARES)))
            .toList();
    long before = solverThreads.meter.spent();
    solverThreads.map(
        squares,
        (square, sampler, random) -> {
          sampler.setStart(lieGrid.placeOf(square));
          for (int i = 0; i < PRICED_SHOTS; i++) {
            sampler.play(
                360 * random.nextDouble(),
                sampler.strokeSpace.speedAt((i + 0.5) / PRICED_SHOTS),
                sampler.strokeSpace.wait * random.nextDouble());
          }
          return square;
        });
    return (double) (solverThreads.meter.spent() - before) / (PRICED_SQUARES * PRICED_SHOTS);
  }
}

package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import java.util.List;
import java.util.stream.IntStream;

/** What is measured of a hole before it is played: its squares, their distances, and a budget. */
record HoleSurvey(Lies lies, Distances distances, Budget budget) {
  /** A round is given up after this many strokes, and one more for each tile to the cup. */
  private static final int PATIENCE = 15;

  private static final int PRICED_SQUARES = 25;
  private static final int PRICED_SHOTS = 16;

  /** The share of the work that may go into trial shots. */
  private static final double TRIAL_SHARE = 0.1;

  static HoleSurvey of(Hole hole, Lies lies, Budget whole, Crew crew) {
    long allowed = (long) (TRIAL_SHARE * whole.work());
    crew.meter.allow(allowed);
    double price = allowed;
    Distances distances = new Distances(lies);
    try {
      price = priceOfAShot(lies, crew);
      new TrialLinks(lies, distances, crew, hole.scale()).addAll((long) (allowed / 2 / price));
    } catch (OutOfWorkException tooDear) {
      // The search for a route, and then play itself, find the ways that the trials missed.
      distances.measure();
    }
    double side = lies.grid.side() / hole.scale();
    Budget budget =
        whole.forHole(
            lies.playableSquares(),
            lies.playableSquares() * side * side,
            distances.toCup(lies.tee) / hole.scale());
    return new HoleSurvey(lies, distances, budget.atPrice(price));
  }

  /** The strokes after which a round is given up, on a hole whose best route takes so many. */
  int limit(Hole hole, int fewest) {
    double stride = Math.min(hole.scale(), Lies.longestRoll(hole.physics()) / 2);
    return PATIENCE + Math.max((int) (distances.toCup(lies.tee) / stride), 2 * fewest);
  }

  /** The mean work of shots of all kinds from all over the hole. */
  private static double priceOfAShot(Lies lies, Crew crew) {
    List<Integer> playable =
        IntStream.range(0, lies.size()).filter(lies::holdsBall).boxed().toList();
    List<Integer> squares =
        IntStream.range(0, PRICED_SQUARES)
            .mapToObj(i -> playable.get((int) ((long) i * playable.size() / PRICED_SQUARES)))
            .toList();
    long before = crew.meter.spent();
    crew.map(
        squares,
        (square, range, random) -> {
          range.address(lies.placeOf(square));
          for (int i = 0; i < PRICED_SHOTS; i++) {
            range.play(
                360 * random.nextDouble(),
                range.choices.speedAt((i + 0.5) / PRICED_SHOTS),
                range.choices.wait * random.nextDouble());
          }
          return square;
        });
    return (double) (crew.meter.spent() - before) / (PRICED_SQUARES * PRICED_SHOTS);
  }
}

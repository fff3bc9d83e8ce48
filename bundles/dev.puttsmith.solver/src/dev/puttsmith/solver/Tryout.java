package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/**
 * Holds a policy to account: whole rounds with fresh errors, each stroke chosen from where the ball
 * really lies. Whatever the squares and the sampling got wrong shows as a gap to the prediction.
 */
record Tryout(Lies lies, Policy policy, Player player, Budget budget) {
  private static final int LEAST_ROUNDS = 20;
  private static final int ROUNDS_A_BATCH = 1000;
  private static final int SCATTER = 60;

  /** The route is shown to people, so its strokes get this many times the usual thought. */
  private static final int CARE = 4;

  private record Card(int strokes, boolean wet) {}

  PlayerReport report(Crew crew, DoubleConsumer progress) {
    double expected = policy.toGo(lies.tee);
    int rounds =
        (int)
            Math.max(
                LEAST_ROUNDS,
                Math.min(
                    budget.mostRounds(),
                    budget.played() / (budget.decision() * Math.max(0.5, expected - 1))));
    List<Card> cards = new ArrayList<>();
    while (cards.size() < rounds) {
      progress.accept((double) cards.size() / rounds);
      cards.addAll(
          crew.map(
              Collections.nCopies(
                  Math.min(ROUNDS_A_BATCH, rounds - cards.size()), lies.placeOf(lies.tee)),
              this::playRound));
    }
    double mean = cards.stream().mapToInt(Card::strokes).average().orElseThrow();
    double squares =
        cards.stream().mapToDouble(card -> (card.strokes() - mean) * (card.strokes() - mean)).sum();
    int[] scores = new int[cards.stream().mapToInt(Card::strokes).max().orElseThrow()];
    cards.forEach(card -> scores[card.strokes() - 1]++);
    return new PlayerReport(
        player,
        expected,
        mean,
        Math.sqrt(squares / (rounds - 1) / rounds),
        Arrays.stream(scores).boxed().toList(),
        (double) cards.stream().filter(Card::wet).count() / rounds,
        crew.map(List.of(lies.placeOf(lies.tee)), this::intendedRoute).get(0),
        heat());
  }

  private Card playRound(Point tee, Range range, SplittableRandom random) {
    Golfer golfer = new Golfer(lies, policy, player, range, random);
    Point lie = tee;
    Stroke stroke = policy.strokeFrom(lies.tee);
    boolean wet = false;
    for (int strokes = 1; strokes < policy.limit; strokes++) {
      range.address(lie);
      Stroke real = Errors.befall(stroke, player, range.choices, random);
      int end = range.play(real.angle(), real.speed(), real.time());
      if (end == Range.HOLED) {
        return new Card(strokes, wet);
      }
      if (end == Range.LOST) {
        strokes++;
        wet |= range.endedInWater();
      } else if (policy.isHopeless(end)) {
        break;
      } else {
        lie = range.lie();
        stroke = golfer.strokeFrom(lie, budget.decision());
      }
    }
    return new Card(policy.limit, wet);
  }

  private List<PlayerReport.Intent> intendedRoute(Point tee, Range range, SplittableRandom random) {
    Golfer golfer = new Golfer(lies, policy, player, range, random);
    List<PlayerReport.Intent> route = new ArrayList<>();
    Shot shot = policy.strokeFrom(lies.tee).from(tee);
    while (true) {
      range.address(shot.from());
      route.add(new PlayerReport.Intent(shot, scatter(shot, range)));
      if (range.play(shot.angle(), shot.speed(), shot.time()) < 0 || route.size() == policy.limit) {
        return route;
      }
      Point lie = range.lie();
      shot = golfer.strokeFrom(lie, CARE * budget.decision()).from(lie);
    }
  }

  /** A lost ball is shown where it was lost. */
  private List<Point> scatter(Shot shot, Range range) {
    List<Point> ends = new ArrayList<>();
    for (int error = 0; error < SCATTER; error++) {
      range.attempt(player, shot.angle(), shot.speed(), shot.time(), error);
      ends.add(range.end());
    }
    return ends;
  }

  private HeatMap heat() {
    return new HeatMap(
        lies.grid.side(),
        policy.planned().stream()
            .sorted()
            .filter(square -> square != lies.tee && !policy.isHopeless(square))
            .filter(
                square ->
                    !lies.scene.layout().contoured()
                        || lies.scene.onCourse(lies.grid.centreOf(square)))
            .map(square -> new HeatMap.Square(lies.grid.centreOf(square), policy.toGo(square)))
            .toList());
  }
}

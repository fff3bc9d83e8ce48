package dev.puttsmith.solver;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ParGoalsDials;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Holds what a check measured against a hole's goals. */
public final class GoalRules {
  /** A hole may be this many strokes easier than the one before, since drafts are no finer. */
  private static final double LEVEL = 0.05;

  /** A figure of the audience's play, and the goals that bound it. */
  private record Measure(
      Dial least, Dial most, ToDoubleFunction<PlayerReport> figure, String phrase) {}

  private static final List<Measure> MEASURES =
      List.of(
          new Measure(
              ParGoalsDials.MIN_STROKES,
              ParGoalsDials.MAX_STROKES,
              PlayerReport::expected,
              "needs %s strokes"),
          new Measure(
              ParGoalsDials.MIN_ACE,
              ParGoalsDials.MAX_ACE,
              PlayerReport::aceChance,
              "aces %s of rounds"),
          new Measure(
              ParGoalsDials.MIN_WATER,
              ParGoalsDials.MAX_WATER,
              PlayerReport::waterChance,
              "meets water in %s of rounds"));

  /** A tenth of a chance counts for as much as half a stroke. */
  private static final double STROKES_A_CHANCE = 5;

  private GoalRules() {}

  /** How far a player is from some limits, in strokes; 0 within them all. */
  public static double shortfall(PlayerReport player, Dials limits) {
    return MEASURES.stream()
        .mapToDouble(
            measure ->
                Math.abs(excess(measure, player, limits))
                    * (measure.least.kind() == Dial.Kind.RATIO ? STROKES_A_CHANCE : 1))
        .sum();
  }

  /** The holes that are easier than the one before, by their places. */
  public static Map<Integer, ParFinding> dips(List<Hole> holes, List<ParReport> reports) {
    Map<Integer, ParFinding> dips = new TreeMap<>();
    for (int place = 1; place < holes.size(); place++) {
      double before = reports.get(place - 1).score().orElse(0);
      double here = reports.get(place).score().orElse(before);
      if (here < before - LEVEL) {
        dips.put(
            place,
            missed(
                String.format(
                    Locale.ROOT,
                    "The course is meant to rise, but %s takes %.2f strokes after %.2f on %s; move it earlier, or make it harder",
                    holes.get(place).name(),
                    here,
                    before,
                    holes.get(place - 1).name())));
      }
    }
    return dips;
  }

  static List<ParFinding> misses(PlayerReport player, Dials limits) {
    List<ParFinding> misses = new ArrayList<>();
    for (Measure measure : MEASURES) {
      double excess = excess(measure, player, limits);
      Dial limit = excess > 0 ? measure.most : measure.least;
      double bound = limits.get(limit);
      double luck =
          limit.kind() == Dial.Kind.RATIO
              ? 2 * Math.sqrt(bound * (1 - bound) / player.rounds())
              : 0;
      if (Math.abs(excess) > luck) {
        misses.add(
            missed(
                "The %s player %s, but %s is %s"
                    .formatted(
                        player.player().name(),
                        measure.phrase.formatted(
                            inWords(measure.figure.applyAsDouble(player), limit)),
                        limit.keyword(),
                        inWords(bound, limit))));
      }
    }
    return misses;
  }

  static ParFinding skip(String name, ShotRoute route) {
    String shots =
        route.shots().stream()
            .map(
                shot ->
                    "angle "
                        + shot.angle()
                        + " speed "
                        + shot.speed()
                        + (shot.time() == 0 ? "" : " time " + shot.time()))
            .collect(Collectors.joining(", then "));
    return new ParFinding(
        ParFinding.Kind.GOAL_MISSED,
        "A route skips " + name + ": " + shots,
        List.of(),
        Optional.of(route));
  }

  static ParFinding missingWaypoint(String name) {
    return missed(
        "Every route is meant to go through " + name + ", but nothing on this hole has that name");
  }

  private static double excess(Measure measure, PlayerReport player, Dials limits) {
    double figure = measure.figure.applyAsDouble(player);
    return Math.max(0, figure - limits.get(measure.most, figure))
        - Math.max(0, limits.get(measure.least, figure) - figure);
  }

  private static String inWords(double figure, Dial dial) {
    return dial.kind() == Dial.Kind.RATIO
        ? String.format(Locale.ROOT, "%.1f%%", 100 * figure)
        : String.format(Locale.ROOT, "%.2f", figure);
  }

  private static ParFinding missed(String message) {
    return new ParFinding(ParFinding.Kind.GOAL_MISSED, message, List.of());
  }
}

package dev.puttsmith.solver;

import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Looks for routes to the cup, and for spots from which there is none. */
final class Scout {
  private static final int ANY = Integer.MAX_VALUE;

  /** Escapes are tried from this many spots at most; each stands for all that it can reach. */
  private static final int MOST_ESCAPES = 24;

  /**
   * What is known of the routes.
   *
   * @param decided whether the search that found none, or none within par, tried every square
   */
  record Routes(Optional<Route> best, boolean decided) {
    Routes orBetter(Optional<Route> other) {
      return other.isPresent() && (best.isEmpty() || other.get().strokes() <= best.get().strokes())
          ? new Routes(other, decided)
          : this;
    }
  }

  private final Lies lies;
  private final Distances distances;
  private final Budget budget;
  private final Crew crew;
  private final Point tee;

  Scout(Lies lies, Distances distances, Budget budget, Crew crew) {
    this.lies = lies;
    this.distances = distances;
    this.budget = budget;
    this.crew = crew;
    tee = lies.placeOf(lies.tee);
  }

  /** Follows the most promising lies; only when that fails, and no route is known, tries all. */
  Routes anyRoute(Optional<Route> known) {
    if (!distances.leadsToCup(lies.tee) && distances.certain()) {
      return new Routes(known, true);
    }
    Search.Limits beam =
        new Search.Limits(
            ANY, budget.beam(), budget.aceScan(), budget.beamScan(), budget.survey() / 2);
    Routes routes = search(beam).orBetter(known);
    return routes.best().isPresent() ? routes : search(everySquare(ANY, budget.survey()));
  }

  /** Tries every square before a par is called out of reach. */
  Routes within(int par, Routes known) {
    if (known.best().filter(route -> route.strokes() > par).isEmpty()) {
      return known;
    }
    return search(everySquare(par, budget.survey())).orBetter(known.best());
  }

  /** One spot of each pocket that the ball can get into and not out of. */
  List<Point> traps(Policy policy) {
    IntPredicate suspect =
        square ->
            lies.isPlayable(square)
                && policy.isHopeless(square)
                && (!distances.certain() || distances.isJoinedToTee(square));
    if (IntStream.range(0, lies.tee).noneMatch(suspect)) {
      return List.of();
    }
    Search survey = new Search(lies, distances, crew);
    survey.find(tee, square -> false, everySquare(ANY, budget.survey() / 8));
    List<Point> traps = new ArrayList<>();
    BitSet tried = new BitSet();
    int escapes = 0;
    for (Search.Spot spot : survey.reached()) {
      if (suspect.test(spot.square()) && !tried.get(spot.square()) && escapes++ < MOST_ESCAPES) {
        Search escape = new Search(lies, distances, crew);
        if (escape
                .find(
                    spot.lie(),
                    square -> square == Range.HOLED || !suspect.test(square),
                    everySquare(ANY, budget.survey() / 4))
                .isEmpty()
            && escape.wasComplete()) {
          traps.add(spot.lie());
        }
        escape.reached().forEach(other -> tried.set(other.square()));
      }
    }
    return traps;
  }

  private Routes search(Search.Limits limits) {
    Search search = new Search(lies, distances, crew);
    return new Routes(
        search.find(tee, square -> square == Range.HOLED, limits).map(Search.Spot::route),
        search.wasComplete());
  }

  private Search.Limits everySquare(int strokes, long shots) {
    int first = (int) (strokes == 1 ? shots : shots / 8);
    int each = (int) Math.max(Budget.LEAST_SHOTS_A_SQUARE, shots / 2 / lies.playableSquares());
    return new Search.Limits(strokes, ANY, first, each, Math.max(shots, budget.survey()));
  }
}

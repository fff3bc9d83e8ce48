package dev.puttsmith.solver;

import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Looks for routes to the cup, and for spots from which there is none. */
final class RouteFinder {
  private static final int ANY = Integer.MAX_VALUE;

  /** Escapes are tried from this many spots at most; each stands for all that it can reach. */
  private static final int MOST_ESCAPES = 24;

  /** The share of the work for a search that has a route to fall back on, or is only for traps. */
  private static final double SIDE_SHARE = 0.15;

  /**
   * What is known of the routes.
   *
   * @param decided with no route, whether it is certain that there is none; with one over par,
   *     whether the search for a shorter one played from every square in reach
   */
  record Routes(Optional<ShotRoute> best, boolean decided) {
    Routes orBetter(Optional<ShotRoute> other) {
      return other.isPresent() && (best.isEmpty() || other.get().strokes() <= best.get().strokes())
          ? new Routes(other, decided)
          : this;
    }
  }

  /**
   * A spot in a pocket that the ball can get into, and from which no way on was found.
   *
   * @param certain whether there is none
   */
  record Pocket(Point spot, boolean certain) {}

  private final LieGrid lieGrid;
  private final DistanceMap distances;
  private final SolverBudget budget;
  private final SolverThreads solverThreads;
  private final double tile;
  private final Position tee;
  private final Map<List<Object>, ReachableArea> areas = new HashMap<>();
  private final AceSearch aceSearch;
  private AceMap aces = AceMap.NONE;

  RouteFinder(HoleSurvey survey, SolverThreads solverThreads, double tile) {
    lieGrid = survey.lieGrid();
    distances = survey.distances();
    budget = survey.budget();
    this.solverThreads = solverThreads;
    this.tile = tile;
    aceSearch = new AceSearch(survey, solverThreads);
    tee = lieGrid.placeOf(lieGrid.tee);
  }

  /** Follows the most promising lies; only when that fails, and no route is known, tries all. */
  Routes anyRoute(Optional<ShotRoute> known) {
    boolean seemsOpen = known.isPresent() || distances.leadsToCup(lieGrid.tee);
    if (!seemsOpen && isCutOff(tee)) {
      return new Routes(Optional.empty(), true);
    }
    solverThreads.meter.allow(budget.work() / 4);
    aces = aceSearch.run(budget.aceScan());
    solverThreads.meter.allow(budget.work() / 4);
    Routes routes =
        (aces.found() > 0 ? new Routes(aces.route(), true) : routesOf(search(true), beam()))
            .orBetter(known);
    if (routes.best().isPresent()) {
      return routes;
    }
    if (seemsOpen && isCutOff(tee)) {
      return new Routes(Optional.empty(), true);
    }
    solverThreads.meter.allow(budget.work() - solverThreads.meter.spent());
    // Each pass plays other shots from other lies.
    for (int pass = 0; routes.best().isEmpty() && solverThreads.meter.left() > 0; pass++) {
      routes = routesOf(search(pass % 2 == 1), everySquare(ANY, budget.survey() / 2));
    }
    return new Routes(routes.best(), false);
  }

  /** What {@link #anyRoute} found of them. */
  AceMap aces() {
    return aces;
  }

  /** A route all of whose shots pass a test, which may be dear. */
  Optional<ShotRoute> routeOf(Predicate<Shot> test) {
    solverThreads.meter.allow((long) (SIDE_SHARE * budget.work()));
    return routesOf(search(false).restrictedTo(test), everySquare(ANY, budget.survey() / 32))
        .best();
  }

  /** Tries every square, twice, with what is left after so much work. */
  Routes within(int par, long spent) {
    solverThreads.meter.allow(Math.max(budget.work() - spent, (long) (SIDE_SHARE * budget.work())));
    ShotSearch.Limits limits = everySquare(par, budget.survey() / 2);
    Routes routes = routesOf(search(true), limits);
    if (routes.best().isEmpty() && routes.decided()) {
      routes = routesOf(search(false), limits);
    }
    return routes;
  }

  /** Looks among the squares from which the player sees no way on. */
  List<Pocket> pockets(StrokePolicy policy) {
    // A player who sees no way on from the tee either is no judge of that.
    boolean judge = !policy.isHopeless(lieGrid.tee);
    IntPredicate suspect =
        square ->
            lieGrid.isPlayable(square)
                && (judge ? policy.isHopeless(square) : !distances.leadsToCup(square))
                && (lieGrid.scene.canLaunch() || distances.isJoinedToTee(square));
    if (IntStream.range(0, lieGrid.tee).noneMatch(suspect)) {
      return List.of();
    }
    long work = (long) (SIDE_SHARE * budget.work());
    solverThreads.meter.allow(work / 2);
    ShotSearch survey = search(false);
    survey.find(tee, square -> false, everySquare(ANY, budget.survey() / 8));
    solverThreads.meter.allow(solverThreads.meter.left() + work / 2);
    List<Pocket> pockets = new ArrayList<>();
    BitSet tried = new BitSet();
    int escapes = 0;
    for (ShotSearch.Spot spot : survey.reached()) {
      if (suspect.test(spot.square()) && !tried.get(spot.square()) && escapes++ < MOST_ESCAPES) {
        ShotSearch escape = search(false);
        IntPredicate out = square -> square == ShotSampler.HOLED || !suspect.test(square);
        if (escape.find(spot.position(), out, everySquare(ANY, budget.survey() / 64)).isEmpty()) {
          boolean certain = isCutOff(spot.position());
          if (certain || escape.wasComplete()) {
            pockets.add(new Pocket(spot.position().lie(), certain));
          }
        }
        escape.reached().forEach(other -> tried.set(other.square()));
      }
    }
    return pockets;
  }

  private boolean isCutOff(Position position) {
    Point lie = position.lie();
    PhysicsScene scene = lieGrid.scene.inState(position.state());
    double level = scene.heightAt(lie);
    return scene.layout().facets().stream().anyMatch(it -> !it.sloped() && it.height() == level)
        && areas
            .computeIfAbsent(
                List.of(level, position.state()), it -> new ReachableArea(scene, tile, level))
            .isCutOff(lie);
  }

  private ShotSearch.Limits beam() {
    return new ShotSearch.Limits(
        ANY,
        budget.beam(),
        Math.max(budget.beamScan(), budget.aceScan() / 8),
        budget.beamScan(),
        budget.survey() / 2);
  }

  private ShotSearch search(boolean greedy) {
    return new ShotSearch(lieGrid, distances, solverThreads, greedy);
  }

  private Routes routesOf(ShotSearch search, ShotSearch.Limits limits) {
    return new Routes(
        search.find(tee, square -> square == ShotSampler.HOLED, limits).map(ShotSearch.Spot::route),
        search.wasComplete());
  }

  private ShotSearch.Limits everySquare(int strokes, long shots) {
    int first = (int) Math.max(budget.leastShots(), strokes == 1 ? shots : shots / 8);
    int each = (int) Math.max(budget.leastShots(), shots / 2 / lieGrid.playableSquares());
    return new ShotSearch.Limits(strokes, ANY, first, each, Math.max(shots, budget.survey()));
  }
}

package dev.puttsmith.solver;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.PhysicsScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Runs one par check, from one tee of a hole to its report. */
final class ParSolver {
  private static final double ROUTE_PROGRESS = 0.08;

  private final Hole hole;
  private final ParCheck check;
  private final SolverBudget budget;
  private final SolverProgress progress;
  private final LieGrid lieGrid;

  /** It starts from the first tee. */
  private final List<Stroke> solution;

  private final ParFindingRules parFindingRules = new ParFindingRules();
  private final List<PlayerReport> players = new ArrayList<>();
  private final List<RouteFinder.Pocket> pockets = new ArrayList<>();

  ParSolver(Hole hole, int tee, ParCheck check, SolverBudget budget, SolverProgress progress) {
    this.hole = hole;
    this.check = check;
    this.budget = budget;
    this.progress = progress;
    PhysicsScene scene = SharedScenes.of(hole);
    lieGrid =
        new LieGrid(scene, scene.layout().tees().get(tee), hole.scale(), budget.mostSquares());
    solution = tee == 0 ? hole.solution() : List.of();
  }

  /** The report as it is for a hole that declares no par. */
  ParReport measure() {
    try (SolverThreads solverThreads =
        new SolverThreads(check.threads(), lieGrid.scene, lieGrid, progress)) {
      HoleSurvey survey = HoleSurvey.of(hole, lieGrid, budget, solverThreads);
      RouteFinder routeFinder = new RouteFinder(survey, solverThreads, hole.scale());
      Optional<ShotRoute> recorded = recordedRoute();
      RouteFinder.Routes routes = routeFinder.anyRoute(recorded);
      if (!lieGrid.states.complete()) {
        parFindingRules.onTooManyStates();
      } else if (routes.best().isPresent()) {
        followAll(survey, routes.best().get(), solverThreads, routeFinder);
        for (PlayerReport player : players) {
          // Of two routes of the same length, the one that a player would choose reads better.
          routes = routes.orBetter(routeOf(player));
        }
      }
      RouteFinder.Routes found = routes.orBetter(recorded);
      hole.goals()
          .through()
          .forEach(name -> found.best().ifPresent(best -> lookForSkip(name, best, routeFinder)));
      progress.reached(1);
      return report(found, routeFinder.aces(), solverThreads.meter.spent());
    }
  }

  /** Completes a report whose best route is longer than the hole's par. */
  ParReport searchWithinPar(ParReport measured) {
    try (SolverThreads solverThreads =
        new SolverThreads(check.threads(), lieGrid.scene, lieGrid, progress)) {
      HoleSurvey survey = HoleSurvey.of(hole, lieGrid, budget, solverThreads);
      RouteFinder.Routes routes =
          new RouteFinder(survey, solverThreads, hole.scale())
              .within(hole.par().getAsInt(), measured.work() + solverThreads.meter.spent())
              .orBetter(measured.best());
      return ParFindingRules.judge(measured, hole.par(), routes, solverThreads.meter.spent());
    }
  }

  private Optional<ShotRoute> recordedRoute() {
    if (!solution.stream().allMatch(stroke -> hole.physics().allows(stroke.speed()))) {
      parFindingRules.onImpossibleSolution(hole.physics());
      return Optional.empty();
    }
    if (!solution.isEmpty()) {
      parFindingRules.onSolution(Round.replay(lieGrid.scene, solution), hole);
    }
    return routeOf(solution);
  }

  private void lookForSkip(String name, ShotRoute best, RouteFinder routeFinder) {
    Optional<Device> device = hole.named(name);
    if (device.isEmpty()) {
      parFindingRules.add(GoalRules.missingWaypoint(name));
      return;
    }
    WaypointSensor sensor = new WaypointSensor(hole, lieGrid.scene, device.get());
    Stream<ShotRoute> aces =
        routeFinder.aces().aces().stream().map(ace -> new ShotRoute(1, List.of(ace)));
    Stream.of(Stream.of(best), aces, players.stream().flatMap(player -> routeOf(player).stream()))
        .flatMap(known -> known)
        .filter(sensor::isSkippedBy)
        .findFirst()
        .or(() -> routeFinder.routeOf(sensor::isSkippedBy))
        .ifPresent(route -> parFindingRules.add(GoalRules.skip(name, route)));
  }

  private Optional<ShotRoute> routeOf(PlayerReport player) {
    return routeOf(player.route().stream().map(intent -> Stroke.of(intent.shot())).toList());
  }

  private Optional<ShotRoute> routeOf(List<Stroke> strokes) {
    Round round = Round.replay(lieGrid.scene, lieGrid.placeOf(lieGrid.tee).lie(), strokes);
    return round.holed()
        ? Optional.of(
            new ShotRoute(round.strokes(), round.turns().stream().map(Round.Turn::shot).toList()))
        : Optional.empty();
  }

  private void followAll(
      HoleSurvey survey, ShotRoute best, SolverThreads solverThreads, RouteFinder routeFinder) {
    if (!survey.distances().leadsToCup(lieGrid.tee)) {
      survey.distances().learn(best);
    }
    long work = survey.budget().work();
    long allowed = Math.max(work / 4, work - solverThreads.meter.spent());
    List<Player> followed = check.playersWith(hole.goals().audience());
    double share = (1 - ROUTE_PROGRESS) / followed.size();
    for (int turn = 0; turn < followed.size(); turn++) {
      Player player = followed.get(turn);
      double start = ROUTE_PROGRESS + turn * share;
      solverThreads.reseed(1);
      ScoreEstimator estimator =
          new ScoreEstimator(survey, solverThreads, player, survey.limit(hole, best.strokes()));
      Optional<PlayerReport> report =
          estimator.report(allowed, done -> progress.reached(start + share * done));
      report.ifPresent(players::add);
      if (player.equals(hole.goals().audience())) {
        parFindingRules.onAudience(report, check.effort());
        pockets.addAll(routeFinder.pockets(estimator.policy()));
      }
    }
  }

  private ParReport report(RouteFinder.Routes routes, AceMap aces, long work) {
    Optional<PlayerReport> audience =
        players.stream()
            .filter(report -> report.player().equals(hole.goals().audience()))
            .findFirst();
    parFindingRules.onRoutes(routes, OptionalInt.empty());
    parFindingRules.onPockets(pockets, hole);
    return new ParReport(
        check.effort(),
        hole.goals().audience(),
        OptionalInt.empty(),
        audience.filter(PlayerReport::hasScore).stream()
            .mapToInt(report -> ParFindingRules.suggestedPar(report.expected()))
            .findFirst(),
        routes.best(),
        audience.flatMap(this::routeOf),
        aces,
        List.copyOf(players),
        pockets.stream().filter(RouteFinder.Pocket::certain).map(RouteFinder.Pocket::spot).toList(),
        parFindingRules.findings(),
        work);
  }
}

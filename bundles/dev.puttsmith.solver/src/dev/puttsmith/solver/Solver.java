package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Runs one par check, from the hole to its report. */
final class Solver {
  private static final double ROUTE_PROGRESS = 0.08;

  private final Hole hole;
  private final ParCheck check;
  private final Budget budget;
  private final Progress progress;
  private final Lies lies;
  private final Verdict verdict = new Verdict();
  private final List<PlayerReport> players = new ArrayList<>();
  private final List<Scout.Pocket> pockets = new ArrayList<>();

  Solver(Hole hole, ParCheck check, Budget budget, Progress progress) {
    this.hole = hole;
    this.check = check;
    this.budget = budget;
    this.progress = progress;
    lies = new Lies(SharedScenes.of(hole), hole.scale(), budget.mostSquares());
  }

  /** The report as it is for a hole that declares no par. */
  ParReport measure() {
    try (Crew crew = new Crew(check.threads(), lies.scene, lies, progress)) {
      HoleSurvey survey = HoleSurvey.of(hole, lies, budget, crew);
      Scout scout = new Scout(survey, crew, hole.scale());
      Optional<Route> recorded = recordedRoute();
      Scout.Routes routes = scout.anyRoute(recorded);
      if (routes.best().isPresent()) {
        followAll(survey, routes.best().get(), crew, scout);
        for (PlayerReport player : players) {
          // Of two routes of the same length, the one that a player would choose reads better.
          routes =
              routes.orBetter(
                  routeOf(
                      player.route().stream().map(intent -> Stroke.of(intent.shot())).toList()));
        }
      }
      progress.reached(1);
      return report(routes.orBetter(recorded), crew.meter.spent());
    }
  }

  /** Completes a report whose best route is longer than the hole's par. */
  ParReport searchWithinPar(ParReport measured) {
    try (Crew crew = new Crew(check.threads(), lies.scene, lies, progress)) {
      HoleSurvey survey = HoleSurvey.of(hole, lies, budget, crew);
      Scout.Routes routes =
          new Scout(survey, crew, hole.scale())
              .within(hole.par().getAsInt(), measured.work() + crew.meter.spent())
              .orBetter(measured.best());
      return Verdict.judge(measured, hole.par(), routes, crew.meter.spent());
    }
  }

  private Optional<Route> recordedRoute() {
    if (!hole.solution().stream().allMatch(stroke -> hole.physics().allows(stroke.speed()))) {
      verdict.onImpossibleSolution(hole.physics());
      return Optional.empty();
    }
    if (!hole.solution().isEmpty()) {
      verdict.onSolution(Round.replay(lies.scene, hole.solution()), hole);
    }
    return routeOf(hole.solution());
  }

  private Optional<Route> routeOf(List<Stroke> strokes) {
    Round round = Round.replay(lies.scene, strokes);
    return round.holed()
        ? Optional.of(
            new Route(round.strokes(), round.turns().stream().map(Round.Turn::shot).toList()))
        : Optional.empty();
  }

  private void followAll(HoleSurvey survey, Route best, Crew crew, Scout scout) {
    if (!survey.distances().leadsToCup(lies.tee)) {
      survey.distances().learn(best);
    }
    long work = survey.budget().work();
    long allowed = Math.max(work / 4, work - crew.meter.spent());
    double share = (1 - ROUTE_PROGRESS) / check.players().size();
    for (int turn = 0; turn < check.players().size(); turn++) {
      Player player = check.players().get(turn);
      double start = ROUTE_PROGRESS + turn * share;
      crew.reseed(1);
      ScoreEstimator estimator =
          new ScoreEstimator(survey, crew, player, survey.limit(hole, best.strokes()));
      Optional<PlayerReport> report =
          estimator.report(allowed, done -> progress.reached(start + share * done));
      report.ifPresent(players::add);
      if (player.equals(Player.REGULAR)) {
        verdict.onRegularPlayer(report, check.effort());
        pockets.addAll(scout.pockets(estimator.policy()));
      }
    }
  }

  private ParReport report(Scout.Routes routes, long work) {
    verdict.onRoutes(routes, OptionalInt.empty());
    verdict.onPockets(pockets, hole);
    return new ParReport(
        check.effort(),
        OptionalInt.empty(),
        players.stream()
            .filter(report -> report.player().equals(Player.REGULAR) && report.hasScore())
            .mapToInt(regular -> Verdict.suggestedPar(regular.expected()))
            .findFirst(),
        routes.best(),
        List.copyOf(players),
        pockets.stream().filter(Scout.Pocket::certain).map(Scout.Pocket::spot).toList(),
        verdict.findings(),
        work);
  }
}

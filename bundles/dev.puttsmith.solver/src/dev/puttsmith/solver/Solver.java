package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One par check, from the hole to its report. */
final class Solver {
  private static final double ROUTE_SHARE = 0.08;
  private static final double COACH_SHARE = 0.55;

  /** A round is given up after this many strokes, and one more for each tile to the cup. */
  private static final int PATIENCE = 15;

  private final Hole hole;
  private final ParCheck check;
  private final Progress progress;
  private final Lies lies;
  private final Distances distances;
  private final Budget budget;
  private final Verdict verdict = new Verdict();
  private final List<Point> traps = new ArrayList<>();

  Solver(Hole hole, ParCheck check, Budget budget, Progress progress) {
    this.hole = hole;
    this.check = check;
    this.progress = progress;
    lies = new Lies(hole.scene(), hole.scale(), budget.mostSquares());
    distances = new Distances(lies, hole.scale());
    this.budget =
        budget
            .forGround(lies.scene.layout())
            .forHole(lies.playableSquares(), distances.toCup(lies.tee) / hole.scale());
  }

  ParReport solve() {
    Choices choices = new Choices(lies.scene);
    try (Crew crew = new Crew(check.threads(), () -> new Range(lies, choices), progress)) {
      Scout scout = new Scout(lies, distances, budget, crew);
      Optional<Route> recorded = recordedRoute();
      Scout.Routes routes = scout.anyRoute(recorded);
      List<PlayerReport> players = new ArrayList<>();
      if (routes.best().isPresent()) {
        if (!distances.leadsToCup(lies.tee)) {
          distances.learn(routes.best().get());
        }
        for (Player player : check.players()) {
          PlayerReport report = follow(player, players.size(), crew, scout);
          players.add(report);
          // Of two routes of the same length, the one that a player would choose reads better.
          routes =
              routes.orBetter(
                  routeOf(
                      report.route().stream().map(intent -> Stroke.of(intent.shot())).toList()));
        }
        routes = routes.orBetter(recorded);
      }
      if (hole.par().isPresent()) {
        crew.reseed(0);
        routes = scout.within(hole.par().getAsInt(), routes);
      }
      progress.reached(1);
      return report(routes, players, crew.shots());
    }
  }

  /** The strokes after which a round is given up, on a hole with this way to the cup. */
  static int limitOn(Hole hole, double way) {
    return PATIENCE + (int) (way / Math.min(hole.scale(), Lies.longestRoll(hole.physics()) / 2));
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

  private PlayerReport follow(Player player, int turn, Crew crew, Scout scout) {
    double share = (1 - ROUTE_SHARE) / check.players().size();
    double start = ROUTE_SHARE + turn * share;
    int limit = limitOn(hole, distances.toCup(lies.tee));
    crew.reseed(1);
    Policy policy =
        new Coach(lies, distances, budget, crew, player, limit)
            .train(done -> progress.reached(start + share * COACH_SHARE * done));
    PlayerReport report =
        new Tryout(lies, policy, player, budget)
            .report(
                crew,
                done -> progress.reached(start + share * (COACH_SHARE + (1 - COACH_SHARE) * done)));
    if (player.equals(Player.REGULAR)) {
      traps.addAll(scout.traps(policy));
    }
    return report;
  }

  private ParReport report(Scout.Routes routes, List<PlayerReport> players, long shots) {
    verdict.onRoutes(routes, hole.par());
    traps.forEach(trap -> verdict.onTrap(trap, hole));
    OptionalInt suggested = OptionalInt.empty();
    for (PlayerReport report : players) {
      if (report.player().equals(Player.REGULAR)) {
        suggested = OptionalInt.of(Verdict.suggestedPar(report.expected()));
        hole.par().ifPresent(par -> verdict.onPar(par, report.expected()));
      }
    }
    return new ParReport(
        check.effort(),
        hole.par(),
        suggested,
        routes.best(),
        List.copyOf(players),
        List.copyOf(traps),
        verdict.findings(),
        shots);
  }
}

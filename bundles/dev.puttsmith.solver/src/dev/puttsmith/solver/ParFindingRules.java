package dev.puttsmith.solver;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Turns what a check measured into findings, by the rules in docs/par.md. */
final class ParFindingRules {
  /** This close to a whole number, an expected score passes for the par on either side of it. */
  private static final double LEEWAY = 0.15;

  private static final int LEAST_PAR = 2;

  private static final Set<ParFinding.Kind> ON_PAR_AND_ROUTE =
      EnumSet.of(ParFinding.Kind.ACE, ParFinding.Kind.PAR_OFF, ParFinding.Kind.PAR_NEAR);

  private final List<ParFinding> findings = new ArrayList<>();

  static int suggestedPar(double expected) {
    return Math.max(LEAST_PAR, (int) Math.ceil(expected));
  }

  /** A report whose best route is within its par, or that has none, judged against another par. */
  static ParReport judge(
      ParReport report, OptionalInt par, RouteFinder.Routes routes, long moreWork) {
    ParFindingRules parFindingRules = new ParFindingRules();
    report.findings().stream()
        .filter(finding -> !ON_PAR_AND_ROUTE.contains(finding.kind()))
        .forEach(parFindingRules.findings::add);
    if (routes.best().isPresent()) {
      parFindingRules.onRoutes(routes, par);
    }
    if (par.isPresent()) {
      report
          .ofAudience()
          .ifPresent(it -> parFindingRules.onPar(par.getAsInt(), it.player(), it.expected()));
    }
    return new ParReport(
        report.effort(),
        report.audience(),
        par,
        report.suggestedPar(),
        routes.best(),
        report.forgiving(),
        report.aces(),
        report.followed(),
        report.traps(),
        parFindingRules.findings(),
        report.work() + moreWork);
  }

  List<ParFinding> findings() {
    return findings.stream().sorted(Comparator.comparing(ParFinding::kind)).toList();
  }

  void onRoutes(RouteFinder.Routes routes, OptionalInt par) {
    if (routes.best().isEmpty()) {
      if (routes.decided()) {
        add(ParFinding.Kind.NO_ROUTE, "No route leads from the tee to the cup; open a way");
      } else {
        add(
            ParFinding.Kind.PAR_UNDECIDED,
            "No route from the tee to the cup was found, though there may be one; open a way, or record a solution");
      }
      return;
    }
    int best = routes.best().get().strokes();
    if (best == 1) {
      add(ParFinding.Kind.ACE, "A hole in one is possible");
    } else if (best > par.orElse(best) && routes.decided()) {
      add(
          ParFinding.Kind.PAR_UNREACHABLE,
          "Par is "
              + par.getAsInt()
              + " but the best route found takes "
              + best
              + " strokes; raise the par, or record a solution");
    } else if (best > par.orElse(best)) {
      add(
          ParFinding.Kind.PAR_UNDECIDED,
          "The search ended before it found a route within par "
              + par.getAsInt()
              + "; the best so far takes "
              + best
              + " strokes");
    }
  }

  void onPar(int par, Player audience, double expected) {
    int suggested = suggestedPar(expected);
    boolean passes =
        par == suggested
            || par >= Math.ceil(expected - LEEWAY) && par <= Math.floor(expected + LEEWAY) + 1;
    boolean reported =
        findings.stream().anyMatch(finding -> finding.kind() == ParFinding.Kind.PAR_UNREACHABLE);
    if (!passes && !reported) {
      add(
          Math.abs(par - suggested) > 1 ? ParFinding.Kind.PAR_OFF : ParFinding.Kind.PAR_NEAR,
          String.format(
              Locale.ROOT,
              "Par is %d, but the %s player needs %.2f strokes, which suggests par %d",
              par,
              audience.name(),
              expected,
              suggested));
    }
  }

  /** The report is empty if the work did not suffice for one. */
  void onAudience(Optional<PlayerReport> audience, SolverEffort effort) {
    if (audience.filter(PlayerReport::givesUp).isPresent()) {
      add(
          ParFinding.Kind.PLAYERS_GIVE_UP,
          "The "
              + audience.get().player().name()
              + " player gives up "
              + Math.round(100 * audience.get().giveUpChance())
              + "% of rounds, so no par is suggested; make the way to the cup more forgiving");
    } else if (audience.filter(PlayerReport::hasScore).isEmpty()) {
      add(
          ParFinding.Kind.PAR_UNDECIDED,
          "Too few rounds could be played to suggest a par"
              + (effort == SolverEffort.DRAFT ? "; the full check plays more" : ""));
    }
  }

  void add(ParFinding finding) {
    findings.add(finding);
  }

  void onTooManyStates() {
    add(
        ParFinding.Kind.PAR_UNDECIDED,
        "Its doors and the blocks that break can be in more than "
            + StateGraph.MOST_STATES
            + " states, which is too many to suggest a par; use fewer, or declare the par");
  }

  /** Each trap is a finding, and all doubtful pockets are one. */
  void onPockets(List<RouteFinder.Pocket> pockets, Hole hole) {
    List<Point> doubtful = new ArrayList<>();
    Set<Cell> traps = new HashSet<>();
    for (RouteFinder.Pocket pocket : pockets) {
      Cell cell = cellOf(pocket.spot(), hole);
      if (!pocket.certain()) {
        doubtful.add(pocket.spot());
      } else if (traps.add(cell)) {
        String message = "A ball can get to " + cell + " but not from there to the cup";
        findings.add(new ParFinding(ParFinding.Kind.TRAP, message, List.of(pocket.spot())));
      }
    }
    if (!doubtful.isEmpty()) {
      String message =
          "A ball can get to "
              + cellOf(doubtful.get(0), hole)
              + ", and no way from there to the cup was found";
      findings.add(new ParFinding(ParFinding.Kind.PAR_UNDECIDED, message, doubtful));
    }
  }

  void onSolution(Round replay, Hole hole) {
    if (!replay.holed()) {
      findings.add(
          new ParFinding(
              ParFinding.Kind.BROKEN_SOLUTION,
              "The recorded solution does not sink the ball: it ends at "
                  + cellOf(replay.lie(), hole)
                  + "; record it again",
              List.of(replay.lie())));
    }
  }

  void onImpossibleSolution(PhysicsProfile physics) {
    add(
        ParFinding.Kind.BROKEN_SOLUTION,
        "The recorded solution has a speed outside "
            + physics.get(PhysicsConstant.MIN_SPEED)
            + " to "
            + physics.get(PhysicsConstant.MAX_SPEED)
            + "; record it again");
  }

  private static Cell cellOf(Point place, Hole hole) {
    Point tiles = hole.toTiles(place);
    return Cell.at(tiles.x(), tiles.y());
  }

  private void add(ParFinding.Kind kind, String message) {
    findings.add(new ParFinding(kind, message, List.of()));
  }
}

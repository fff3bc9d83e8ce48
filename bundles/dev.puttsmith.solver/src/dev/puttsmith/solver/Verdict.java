package dev.puttsmith.solver;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;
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
final class Verdict {
  /** This close to a whole number, an expected score passes for the par on either side of it. */
  private static final double LEEWAY = 0.15;

  private static final int LEAST_PAR = 2;

  private static final Set<Finding.Kind> ON_PAR_AND_ROUTE =
      EnumSet.of(Finding.Kind.ACE, Finding.Kind.PAR_OFF, Finding.Kind.PAR_NEAR);

  private final List<Finding> findings = new ArrayList<>();

  static int suggestedPar(double expected) {
    return Math.max(LEAST_PAR, (int) Math.ceil(expected));
  }

  /** A report whose best route is within its par, or that has none, judged against another par. */
  static ParReport judge(ParReport report, OptionalInt par, Scout.Routes routes, long moreWork) {
    Verdict verdict = new Verdict();
    report.findings().stream()
        .filter(finding -> !ON_PAR_AND_ROUTE.contains(finding.kind()))
        .forEach(verdict.findings::add);
    if (routes.best().isPresent()) {
      verdict.onRoutes(routes, par);
    }
    if (par.isPresent()) {
      report.of(Player.REGULAR).ifPresent(it -> verdict.onPar(par.getAsInt(), it.expected()));
    }
    return new ParReport(
        report.effort(),
        par,
        report.suggestedPar(),
        routes.best(),
        report.followed(),
        report.traps(),
        verdict.findings(),
        report.work() + moreWork);
  }

  List<Finding> findings() {
    return findings.stream().sorted(Comparator.comparing(Finding::kind)).toList();
  }

  void onRoutes(Scout.Routes routes, OptionalInt par) {
    if (routes.best().isEmpty()) {
      if (routes.decided()) {
        add(Finding.Kind.NO_ROUTE, "No route leads from the tee to the cup; open a way");
      } else {
        add(
            Finding.Kind.PAR_UNDECIDED,
            "No route from the tee to the cup was found, though there may be one; open a way, or record a solution");
      }
      return;
    }
    int best = routes.best().get().strokes();
    if (best == 1) {
      add(Finding.Kind.ACE, "A hole in one is possible");
    } else if (best > par.orElse(best) && routes.decided()) {
      add(
          Finding.Kind.PAR_UNREACHABLE,
          "Par is "
              + par.getAsInt()
              + " but the best route found takes "
              + best
              + " strokes; raise the par, or record a solution");
    } else if (best > par.orElse(best)) {
      add(
          Finding.Kind.PAR_UNDECIDED,
          "The search ended before it found a route within par "
              + par.getAsInt()
              + "; the best so far takes "
              + best
              + " strokes");
    }
  }

  void onPar(int par, double expected) {
    int suggested = suggestedPar(expected);
    boolean passes =
        par == suggested
            || par >= Math.ceil(expected - LEEWAY) && par <= Math.floor(expected + LEEWAY) + 1;
    boolean reported =
        findings.stream().anyMatch(finding -> finding.kind() == Finding.Kind.PAR_UNREACHABLE);
    if (!passes && !reported) {
      add(
          Math.abs(par - suggested) > 1 ? Finding.Kind.PAR_OFF : Finding.Kind.PAR_NEAR,
          String.format(
              Locale.ROOT,
              "Par is %d, but the regular player needs %.2f strokes, which suggests par %d",
              par,
              expected,
              suggested));
    }
  }

  /** The report is empty if the work did not suffice for one. */
  void onRegularPlayer(Optional<PlayerReport> regular, Effort effort) {
    if (regular.filter(PlayerReport::givesUp).isPresent()) {
      add(
          Finding.Kind.PLAYERS_GIVE_UP,
          "The regular player gives up "
              + Math.round(100 * regular.get().giveUpChance())
              + "% of rounds, so no par is suggested; make the way to the cup more forgiving");
    } else if (regular.filter(PlayerReport::hasScore).isEmpty()) {
      add(
          Finding.Kind.PAR_UNDECIDED,
          "Too few rounds could be played to suggest a par"
              + (effort == Effort.DRAFT ? "; the full check plays more" : ""));
    }
  }

  /** Each trap is a finding, and all doubtful pockets are one. */
  void onPockets(List<Scout.Pocket> pockets, Hole hole) {
    List<Point> doubtful = new ArrayList<>();
    Set<Cell> traps = new HashSet<>();
    for (Scout.Pocket pocket : pockets) {
      Cell cell = cellOf(pocket.spot(), hole);
      if (!pocket.certain()) {
        doubtful.add(pocket.spot());
      } else if (traps.add(cell)) {
        String message = "A ball can get to " + cell + " but not from there to the cup";
        findings.add(new Finding(Finding.Kind.TRAP, message, List.of(pocket.spot())));
      }
    }
    if (!doubtful.isEmpty()) {
      String message =
          "A ball can get to "
              + cellOf(doubtful.get(0), hole)
              + ", and no way from there to the cup was found";
      findings.add(new Finding(Finding.Kind.PAR_UNDECIDED, message, doubtful));
    }
  }

  void onSolution(Round replay, Hole hole) {
    if (!replay.holed()) {
      findings.add(
          new Finding(
              Finding.Kind.BROKEN_SOLUTION,
              "The recorded solution does not sink the ball: it ends at "
                  + cellOf(replay.lie(), hole)
                  + "; record it again",
              List.of(replay.lie())));
    }
  }

  void onImpossibleSolution(Profile physics) {
    add(
        Finding.Kind.BROKEN_SOLUTION,
        "The recorded solution has a speed outside "
            + physics.get(Constant.MIN_SPEED)
            + " to "
            + physics.get(Constant.MAX_SPEED)
            + "; record it again");
  }

  private static Cell cellOf(Point place, Hole hole) {
    Point tiles = hole.toTiles(place);
    return Cell.at(tiles.x(), tiles.y());
  }

  private void add(Finding.Kind kind, String message) {
    findings.add(new Finding(kind, message, List.of()));
  }
}

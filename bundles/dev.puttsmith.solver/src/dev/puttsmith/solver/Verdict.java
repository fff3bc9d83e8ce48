package dev.puttsmith.solver;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** Turns what a check measured into findings, by the rules in docs/par.md. */
final class Verdict {
  /** This close to a whole number, an expected score passes for the par on either side of it. */
  private static final double LEEWAY = 0.15;

  private static final int LEAST_PAR = 2;

  private final List<Finding> findings = new ArrayList<>();

  static int suggestedPar(double expected) {
    return Math.max(LEAST_PAR, (int) Math.ceil(expected));
  }

  List<Finding> findings() {
    return findings.stream().sorted(Comparator.comparing(Finding::kind)).toList();
  }

  void onRoutes(Scout.Routes routes, OptionalInt par) {
    if (routes.best().isEmpty()) {
      if (routes.decided()) {
        add(
            Finding.Kind.NO_ROUTE,
            "No route from the tee to the cup was found; open a way, or record a solution");
      } else {
        add(
            Finding.Kind.PAR_UNDECIDED,
            "The search ran out of shots before it found a route; a recorded solution would settle it");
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
          "The search ran out of shots before it found a route within par "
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

  void onTrap(Point place, Hole hole) {
    String message = "A ball can get to " + cellOf(place, hole) + " but not from there to the cup";
    if (findings.stream().noneMatch(finding -> finding.message().equals(message))) {
      findings.add(new Finding(Finding.Kind.TRAP, message, List.of(place)));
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

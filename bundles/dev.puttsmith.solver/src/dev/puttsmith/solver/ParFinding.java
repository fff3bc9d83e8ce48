package dev.puttsmith.solver;

import dev.puttsmith.game.DesignProblem;
import dev.puttsmith.game.ProblemKind;
import dev.puttsmith.game.Severity;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/**
 * An error, warning or note from a par check.
 *
 * @param places the spots it is about, in the profile's unit; none when it is about the whole hole
 * @param route one that shows it
 */
public record ParFinding(Kind kind, String message, List<Point> places, Optional<ShotRoute> route)
    implements DesignProblem {
  public ParFinding(Kind kind, String message, List<Point> places) {
    this(kind, message, places, Optional.empty());
  }

  /** The kinds of finding. */
  public enum Kind implements ProblemKind {
    NO_ROUTE(Severity.ERROR),
    PAR_UNREACHABLE(Severity.ERROR),
    PAR_UNDECIDED(Severity.WARNING),
    PLAYERS_GIVE_UP(Severity.WARNING),
    PAR_OFF(Severity.WARNING),
    GOAL_MISSED(Severity.WARNING),
    TRAP(Severity.WARNING),
    BROKEN_SOLUTION(Severity.WARNING),
    PAR_NEAR(Severity.INFO),
    ACE(Severity.INFO);

    private final Severity severity;

    Kind(Severity severity) {
      this.severity = severity;
    }

    @Override
    public Severity severity() {
      return severity;
    }
  }
}

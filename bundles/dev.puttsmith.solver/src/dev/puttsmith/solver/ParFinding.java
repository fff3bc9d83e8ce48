package dev.puttsmith.solver;

import dev.puttsmith.game.Severity;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * An error, warning or note from a par check.
 *
 * @param places the spots it is about, in the profile's unit; none when it is about the whole hole
 */
public record ParFinding(Kind kind, String message, List<Point> places) {
  /** The kinds of finding. */
  public enum Kind {
    NO_ROUTE("no-route", Severity.ERROR),
    PAR_UNREACHABLE("par-unreachable", Severity.ERROR),
    PAR_UNDECIDED("par-undecided", Severity.WARNING),
    PLAYERS_GIVE_UP("players-give-up", Severity.WARNING),
    PAR_OFF("par-off", Severity.WARNING),
    TRAP("trap", Severity.WARNING),
    BROKEN_SOLUTION("broken-solution", Severity.WARNING),
    PAR_NEAR("par-near", Severity.INFO),
    ACE("ace", Severity.INFO);

    private final String code;
    private final Severity severity;

    Kind(String code, Severity severity) {
      this.code = code;
      this.severity = severity;
    }

    public String code() {
      return code;
    }

    public Severity severity() {
      return severity;
    }
  }
}

package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Severity;
import java.util.List;

/**
 * Something that is wrong with a piece, or with pieces laid together.
 *
 * @param cells the tiles to mark, in the piece's map or the arrangement's; there may be none
 */
public record PieceFault(Kind kind, String message, List<Cell> cells) {
  public PieceFault {
    cells = List.copyOf(cells);
  }

  /** Each has the code by which a file can allow it. */
  public enum Kind {
    NOT_SQUARE("piece-not-square", Severity.ERROR),
    /** A tee or a cup is missing, or does not belong there. */
    WRONG_ROLE("piece-role", Severity.ERROR),
    UNCROSSABLE("uncrossable-piece", Severity.ERROR),
    UNMATCHED_OPENING("unmatched-opening", Severity.WARNING);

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

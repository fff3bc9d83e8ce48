package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DesignProblem;
import dev.puttsmith.game.ProblemKind;
import dev.puttsmith.game.Severity;
import java.util.List;

/**
 * Something that is wrong with a piece, or with pieces laid together.
 *
 * @param cells the tiles to mark, in the piece's map or the arrangement's; there may be none
 */
public record PieceFault(Kind kind, String message, List<Cell> cells) implements DesignProblem {
  public PieceFault {
    cells = List.copyOf(cells);
  }

  /** What can be wrong. */
  public enum Kind implements ProblemKind {
    PIECE_NOT_SQUARE(Severity.ERROR),
    /** A tee or a cup is missing, or does not belong there. */
    PIECE_ROLE(Severity.ERROR),
    UNCROSSABLE_PIECE(Severity.ERROR),
    UNMATCHED_OPENING(Severity.WARNING);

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

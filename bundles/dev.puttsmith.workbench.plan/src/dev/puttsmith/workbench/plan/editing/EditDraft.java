package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.Workspace;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The hole as it will be if a gesture ends now.
 *
 * @param label names the undo step
 * @param onPiece what else changes, if the hole is the body of a piece
 * @param choice what is selected afterwards; empty to leave the selection alone
 * @param frame where a resized map lies among the cells of the old one
 * @param note the measures that are worth reading while dragging
 */
public record EditDraft(
    String label,
    Hole hole,
    UnaryOperator<Piece> onPiece,
    Optional<PlanSelection> choice,
    Optional<CellArea> frame,
    String note) {
  public static EditDraft of(String label, Hole hole) {
    return new EditDraft(label, hole, piece -> piece, Optional.empty(), Optional.empty(), "");
  }

  public static EditDraft of(String label, Piece wanted) {
    return of(label, wanted.body()).withPieceChange(piece -> wanted);
  }

  /** The edit that makes it real; empty if it changes nothing. */
  public Optional<FileEdit> editOf(HoleSource source, String step) {
    if (source instanceof PieceSource written) {
      return Optional.of(of(written.piece()))
          .filter(wanted -> !wanted.equals(written.piece()))
          .map(wanted -> written.editTo(step, wanted));
    }
    return hole.equals(source.hole()) ? Optional.empty() : Optional.of(source.editTo(step, hole));
  }

  /** Makes it real, as one undo step or none. False if the text has changed since. */
  public boolean commit(Workspace workspace, ShownHole from, String step) {
    return from.piece()
        .map(piece -> workspace.edit(from, step, of(piece)))
        .orElseGet(() -> workspace.edit(from, step, hole));
  }

  /** What becomes of the piece whose body the gesture began on. */
  public Piece of(Piece piece) {
    return onPiece.apply(piece.withBody(hole));
  }

  EditDraft withPieceChange(UnaryOperator<Piece> change) {
    return new EditDraft(label, hole, change, choice, frame, note);
  }

  public EditDraft withSelection(PlanSelection newChoice) {
    return new EditDraft(label, hole, onPiece, Optional.of(newChoice), frame, note);
  }

  EditDraft withFrame(CellArea newFrame) {
    return new EditDraft(label, hole, onPiece, choice, Optional.of(newFrame), note);
  }

  public EditDraft withNote(String newNote) {
    return new EditDraft(label, hole, onPiece, choice, frame, newNote);
  }
}

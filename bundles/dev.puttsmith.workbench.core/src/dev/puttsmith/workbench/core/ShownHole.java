package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.util.Optional;

/**
 * The hole that the plan, the preview and the other views are on. It may be the body of a piece.
 * After a gesture it is ahead of its source, until the parse of the new text confirms it.
 *
 * @param source the hole as it was last parsed, with the spans and problems that it had then
 * @param stale whether the text has a syntax error, so that this is its last valid version and may
 *     not be edited
 * @param unparsed what gestures have done to the source's text since
 */
public record ShownHole(
    HoleSource source,
    boolean stale,
    Hole hole,
    Optional<Piece> piece,
    Optional<FileEdit> unparsed) {
  public ShownHole(HoleSource source, boolean stale) {
    this(source, stale, source.hole(), pieceOf(source), Optional.empty());
  }

  public HoleId id() {
    return HoleId.of(source);
  }

  /** While it is ahead of its source, validation may yet find that it is not. */
  public boolean playable() {
    return source.errors().isEmpty() && hole.hasTeeAndCup();
  }

  /** The text of the file that this is a reading of. */
  public String text() {
    String parsed = source.snapshot().text();
    return unparsed.map(edit -> edit.appliedTo(parsed)).orElse(parsed);
  }

  /** What a gesture makes of it. */
  public ShownHole changedTo(String label, Hole wanted) {
    return piece
        .map(own -> changedTo(label, own.withBody(wanted)))
        .orElseGet(
            () ->
                new ShownHole(
                    source, stale, wanted, piece, Optional.of(source.editTo(label, wanted))));
  }

  /** The same, if it is a piece. */
  public ShownHole changedTo(String label, Piece wanted) {
    FileEdit edit = ((PieceSource) source).editTo(label, wanted);
    return new ShownHole(source, stale, wanted.body(), Optional.of(wanted), Optional.of(edit));
  }

  /** As it was read anew. What is unchanged stays the same object, so views have nothing to do. */
  public ShownHole readAs(HoleSource latest) {
    Hole read = latest.hole();
    Optional<Piece> readPiece = pieceOf(latest);
    return new ShownHole(
        latest,
        false,
        read.equals(hole) ? hole : read,
        readPiece.equals(piece) ? piece : readPiece,
        Optional.empty());
  }

  public ShownHole asStale() {
    return new ShownHole(source, true, hole, piece, unparsed);
  }

  private static Optional<Piece> pieceOf(HoleSource source) {
    return source instanceof PieceSource written ? Optional.of(written.piece()) : Optional.empty();
  }
}

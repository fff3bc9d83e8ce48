package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Draws, moves and removes the rectangles that a piece keeps free of scattered devices. */
public final class ClearingOperations {
  private ClearingOperations() {}

  public static CellArea areaOf(ClearArea clearArea) {
    return CellArea.between(clearArea.from(), clearArea.to());
  }

  /** With a new one between two cells, and its mirror images. */
  public static EditDraft drawn(Hole body, PaintSymmetry symmetry, Cell start, Cell end) {
    CellArea drawn = CellArea.between(start, CellArea.of(body.map()).clamp(end));
    List<CellArea> images = symmetry.images(drawn, (mirror, area) -> mirror.of(area, body.map()));
    return changing(body, replacing(List.of(), images.stream().distinct().toList()));
  }

  /** A drag from its corner resizes it, and one from elsewhere in it moves it. */
  public static EditDraft dragged(Hole body, CellArea area, Cell start, Cell end) {
    CellArea pulled = pulled(area, start, CellArea.of(body.map()).clamp(end), body.map());
    return changing(body, replacing(List.of(area), List.of(pulled)));
  }

  public static EditDraft removed(Hole body, CellArea area) {
    return changing(body, replacing(List.of(area), List.of()));
  }

  /** Takes the clearings along with a map that has changed. What is now off it is cut away. */
  static UnaryOperator<Piece> following(UnaryOperator<CellArea> change) {
    return piece ->
        piece.withClear(
            piece.clear().stream()
                .map(ClearingOperations::areaOf)
                .flatMap(
                    area -> change.apply(area).within(CellArea.of(piece.body().map())).stream())
                .map(ClearingOperations::clearingOf)
                .toList());
  }

  /** Puts some clearings in the place of others. */
  static UnaryOperator<Piece> replacing(List<CellArea> old, List<CellArea> added) {
    return piece -> {
      List<CellArea> gone = new ArrayList<>(old);
      ListPartition<ClearArea> clear =
          ListPartition.of(piece.clear(), clearArea -> gone.remove(areaOf(clearArea)));
      return added.equals(old)
          ? piece
          : piece.withClear(
              ListPartition.joined(
                  clear.left(),
                  added.stream().map(ClearingOperations::clearingOf).toList(),
                  clear.slots()));
    };
  }

  private static EditDraft changing(Hole body, UnaryOperator<Piece> change) {
    return EditDraft.of("Change clearings", body).withPieceChange(change);
  }

  private static CellArea pulled(CellArea area, Cell start, Cell end, TileMap map) {
    Optional<Cell> opposite = area.cornerFacing(start);
    if (opposite.isPresent()) {
      return CellArea.between(opposite.get(), end);
    }
    int left = Math.min(area.left() + end.column() - start.column(), map.width() - area.width());
    int top = Math.min(area.top() + end.row() - start.row(), map.height() - area.height());
    return new CellArea(Math.max(0, left), Math.max(0, top), area.width(), area.height());
  }

  private static ClearArea clearingOf(CellArea area) {
    return new ClearArea(area.corner(), area.farCorner());
  }
}

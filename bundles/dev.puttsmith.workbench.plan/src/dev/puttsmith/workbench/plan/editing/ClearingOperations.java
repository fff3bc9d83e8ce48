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

  /**
   * A drag from free ground draws a clearing. One from a clearing's corner resizes it, one from
   * elsewhere in it moves it, and a click on it takes it away.
   */
  static PlanGesture begin(Hole body, PaintSymmetry symmetry, Cell start) {
    return new PlanGesture() {
      private boolean moved;

      @Override
      public EditDraft to(PlanPointer pointer) {
        Cell end = CellArea.of(body.map()).clamp(pointer.cell());
        moved |= !end.equals(start);
        return EditDraft.of("Change clearings", body)
            .withPieceChange(piece -> dragged(piece, symmetry, start, end));
      }

      @Override
      public EditDraft releasedAt(PlanPointer pointer) {
        EditDraft dragged = to(pointer);
        return moved ? dragged : dragged.withPieceChange(piece -> clicked(piece, symmetry, start));
      }
    };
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

  private static Piece clicked(Piece piece, PaintSymmetry symmetry, Cell cell) {
    List<ClearArea> clear = new ArrayList<>(piece.clear());
    return under(piece, cell).filter(clear::remove).isPresent()
        ? piece.withClear(clear)
        : dragged(piece, symmetry, cell, cell);
  }

  private static Piece dragged(Piece piece, PaintSymmetry symmetry, Cell start, Cell end) {
    TileMap map = piece.body().map();
    List<ClearArea> clear = new ArrayList<>(piece.clear());
    Optional<ClearArea> held = under(piece, start);
    if (held.isPresent()) {
      CellArea pulled = pulled(areaOf(held.get()), start, end, map);
      clear.set(clear.lastIndexOf(held.get()), clearingOf(pulled));
    } else {
      symmetry.images(CellArea.between(start, end), (mirror, area) -> mirror.of(area, map)).stream()
          .distinct()
          .forEach(area -> clear.add(clearingOf(area)));
    }
    return piece.withClear(clear);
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

  private static Optional<ClearArea> under(Piece piece, Cell cell) {
    return piece.clear().stream().filter(each -> each.contains(cell)).reduce((below, top) -> top);
  }

  private static ClearArea clearingOf(CellArea area) {
    return new ClearArea(area.corner(), area.farCorner());
  }
}

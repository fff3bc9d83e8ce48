package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Clearing;
import dev.puttsmith.game.pieces.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Draws, moves and removes the rectangles that a piece keeps free of scattered devices. */
public final class Clearings {
  private Clearings() {}

  public static Area areaOf(Clearing clearing) {
    return Area.between(clearing.from(), clearing.to());
  }

  /**
   * A drag from free ground draws a clearing. One from a clearing's corner resizes it, one from
   * elsewhere in it moves it, and a click on it takes it away.
   */
  static Gesture begin(Hole body, Symmetry symmetry, Cell start) {
    return new Gesture() {
      private boolean moved;

      @Override
      public Draft to(Pointer pointer) {
        Cell end = Area.of(body.map()).clamp(pointer.cell());
        moved |= !end.equals(start);
        return Draft.of("Change clearings", body)
            .changing(piece -> dragged(piece, symmetry, start, end));
      }

      @Override
      public Draft releasedAt(Pointer pointer) {
        Draft dragged = to(pointer);
        return moved ? dragged : dragged.changing(piece -> clicked(piece, symmetry, start));
      }
    };
  }

  /** Takes the clearings along with a map that has changed. What is now off it is cut away. */
  static UnaryOperator<Piece> following(UnaryOperator<Area> change) {
    return piece ->
        piece.withClear(
            piece.clear().stream()
                .map(Clearings::areaOf)
                .flatMap(area -> change.apply(area).within(Area.of(piece.body().map())).stream())
                .map(Clearings::clearingOf)
                .toList());
  }

  /** Puts some clearings in the place of others. */
  static UnaryOperator<Piece> replacing(List<Area> old, List<Area> added) {
    return piece -> {
      List<Area> gone = new ArrayList<>(old);
      Share<Clearing> clear = Share.of(piece.clear(), clearing -> gone.remove(areaOf(clearing)));
      return added.equals(old)
          ? piece
          : piece.withClear(
              Share.joined(
                  clear.left(), added.stream().map(Clearings::clearingOf).toList(), clear.slots()));
    };
  }

  private static Piece clicked(Piece piece, Symmetry symmetry, Cell cell) {
    List<Clearing> clear = new ArrayList<>(piece.clear());
    return under(piece, cell).filter(clear::remove).isPresent()
        ? piece.withClear(clear)
        : dragged(piece, symmetry, cell, cell);
  }

  private static Piece dragged(Piece piece, Symmetry symmetry, Cell start, Cell end) {
    TileMap map = piece.body().map();
    List<Clearing> clear = new ArrayList<>(piece.clear());
    Optional<Clearing> held = under(piece, start);
    if (held.isPresent()) {
      Area pulled = pulled(areaOf(held.get()), start, end, map);
      clear.set(clear.lastIndexOf(held.get()), clearingOf(pulled));
    } else {
      symmetry.images(Area.between(start, end), (mirror, area) -> mirror.of(area, map)).stream()
          .distinct()
          .forEach(area -> clear.add(clearingOf(area)));
    }
    return piece.withClear(clear);
  }

  private static Area pulled(Area area, Cell start, Cell end, TileMap map) {
    Optional<Cell> opposite = area.cornerFacing(start);
    if (opposite.isPresent()) {
      return Area.between(opposite.get(), end);
    }
    int left = Math.min(area.left() + end.column() - start.column(), map.width() - area.width());
    int top = Math.min(area.top() + end.row() - start.row(), map.height() - area.height());
    return new Area(Math.max(0, left), Math.max(0, top), area.width(), area.height());
  }

  private static Optional<Clearing> under(Piece piece, Cell cell) {
    return piece.clear().stream().filter(each -> each.contains(cell)).reduce((below, top) -> top);
  }

  private static Clearing clearingOf(Area area) {
    return new Clearing(area.corner(), area.farCorner());
  }
}

package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of a piece's side over which the ball can roll.
 *
 * @param first its first cell along the side, counted from the top or from the left
 * @param last its last cell
 */
public record PieceOpening(Direction side, int first, int last) {
  /** The openings in one side of a map. Void, blocks and water close a side. */
  public static List<PieceOpening> along(TileMap map, Direction side) {
    List<PieceOpening> openings = new ArrayList<>();
    int length = side.dx() == 0 ? map.width() : map.height();
    int first = 0;
    for (int along = 0; along <= length; along++) {
      if (along == length || !PassabilityGrid.opensTo(map.tileAt(cellOf(map, side, along)), side)) {
        if (first < along) {
          openings.add(new PieceOpening(side, first, along - 1));
        }
        first = along + 1;
      }
    }
    return openings;
  }

  /** All the openings of a map, clockwise from its top side. */
  public static List<PieceOpening> all(TileMap map) {
    List<PieceOpening> openings = new ArrayList<>();
    for (Direction side : Direction.values()) {
      openings.addAll(along(map, side));
    }
    return openings;
  }

  /** A side in a word: top, right, bottom or left. */
  public static String nameOf(Direction side) {
    return switch (side) {
      case UP -> "top";
      case RIGHT -> "right";
      case DOWN -> "bottom";
      case LEFT -> "left";
    };
  }

  static Cell cellOf(TileMap map, Direction side, int along) {
    return switch (side) {
      case UP -> new Cell(along, 0);
      case RIGHT -> new Cell(map.width() - 1, along);
      case DOWN -> new Cell(along, map.height() - 1);
      case LEFT -> new Cell(0, along);
    };
  }

  /** Such as "columns 2 to 4 and column 9", for the openings of one side. */
  static String spansOf(List<PieceOpening> openings) {
    List<String> spans = new ArrayList<>();
    for (PieceOpening opening : openings) {
      spans.add(opening.span());
    }
    return String.join(" and ", spans);
  }

  public List<Cell> cellsIn(TileMap map) {
    List<Cell> cells = new ArrayList<>();
    for (int along = first; along <= last; along++) {
      cells.add(cellOf(map, side, along));
    }
    return cells;
  }

  public Cell middleIn(TileMap map) {
    return cellOf(map, side, (first + last) / 2);
  }

  /** The opening that a neighbour needs to meet this one. */
  public PieceOpening partner() {
    return new PieceOpening(side.opposite(), first, last);
  }

  /** Such as "top side, columns 5 to 10". */
  public String label() {
    return nameOf(side) + " side, " + span();
  }

  private String span() {
    String line = side.dx() == 0 ? "column" : "row";
    return first == last ? line + " " + first : line + "s " + first + " to " + last;
  }
}

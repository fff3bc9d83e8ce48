package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Makes starting maps for new pieces. */
public final class PieceTemplates {
  private PieceTemplates() {}

  /** A straight lane, as wide as those of the example, that is fit for its role. */
  public static Piece starter(String name, PieceRole role, int side) {
    int margin = Math.max(1, side * 5 / Piece.STANDARD_SIDE);
    int end = Math.max(1, margin / 2);
    int top = role == PieceRole.FINISH ? end : 0;
    int bottom = side - 1 - (role == PieceRole.START ? end : 0);
    Cell tee = new Cell((side - 1) / 2, bottom - margin / 2);
    Cell cup = new Cell((side - 1) / 2, top + margin / 2);
    List<String> rows =
        rows(
            side,
            side,
            cell -> {
              Tile tile = Tile.VOID;
              if (role == PieceRole.START && cell.equals(tee)) {
                tile = Tile.TEE;
              } else if (role == PieceRole.FINISH && cell.equals(cup)) {
                tile = Tile.CUP;
              } else if (new ClearArea(new Cell(margin, top), new Cell(side - 1 - margin, bottom))
                  .contains(cell)) {
                tile = Tile.GREEN;
              }
              return tile.glyph();
            });
    Hole body = Hole.of(name, new TileMap(rows));
    return new Piece(body, role, List.of(), 1, role == PieceRole.GREEN, true, List.of());
  }

  /**
   * A smaller piece in the middle of a square of this side, with all that lies on it. Lanes carry
   * its openings on to the new sides, and the rest is void. Nothing is ever cut off.
   */
  public static Piece grown(Piece piece, int side) {
    TileMap small = piece.body().map();
    int size = Math.max(side, piece.side());
    Cell shift = new Cell((size - small.width()) / 2, (size - small.height()) / 2);
    List<String> rows =
        rows(
            size,
            size,
            cell ->
                glyphAround(
                    small, new Cell(cell.column() - shift.column(), cell.row() - shift.row())));
    List<Device> devices = new ArrayList<>();
    piece.body().devices().forEach(device -> devices.add(shifted(device, shift)));
    List<Slope> slopes = new ArrayList<>();
    for (Slope slope : piece.body().land().slopes()) {
      slopes.add(
          new Slope(shifted(slope.from(), shift), shifted(slope.to(), shift), slope.dials()));
    }
    List<ClearArea> clear = new ArrayList<>();
    for (ClearArea clearArea : piece.clear()) {
      clear.add(new ClearArea(shifted(clearArea.from(), shift), shifted(clearArea.to(), shift)));
    }
    return new Piece(
        piece
            .body()
            .withMap(small.withRows(rows))
            .withDevices(devices)
            .withLand(new Land(List.of(), slopes, List.of())),
        piece.role(),
        piece.tags(),
        piece.weight(),
        piece.turns(),
        piece.mirrors(),
        clear);
  }

  static List<String> rows(int width, int height, ToIntFunction<Cell> glyphAt) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < height; row++) {
      StringBuilder glyphs = new StringBuilder();
      for (int column = 0; column < width; column++) {
        glyphs.appendCodePoint(glyphAt.applyAsInt(new Cell(column, row)));
      }
      rows.add(glyphs.toString());
    }
    return rows;
  }

  static Device shifted(Device device, Cell shift) {
    return device.movedTo(
        new Point(device.at().x() + shift.column(), device.at().y() + shift.row()));
  }

  private static Cell shifted(Cell cell, Cell shift) {
    return new Cell(cell.column() + shift.column(), cell.row() + shift.row());
  }

  private static int glyphAround(TileMap small, Cell cell) {
    if (small.contains(cell)) {
      return small.glyphAt(cell);
    }
    Direction side;
    if (cell.column() >= 0 && cell.column() < small.width()) {
      side = cell.row() < 0 ? Direction.UP : Direction.DOWN;
    } else {
      side = cell.column() < 0 ? Direction.LEFT : Direction.RIGHT;
    }
    Cell edge = PieceOpening.cellOf(small, side, side.dx() == 0 ? cell.column() : cell.row());
    return (PassabilityGrid.opensTo(small.tileAt(edge), side) ? Tile.GREEN : Tile.VOID).glyph();
  }
}

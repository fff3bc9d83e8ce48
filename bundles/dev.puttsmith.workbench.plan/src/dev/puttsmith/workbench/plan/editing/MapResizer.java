package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceTemplates;
import java.util.List;
import java.util.Map;

/** Moves the edges of a map. Tiles, land and devices stay together. */
public final class MapResizer {

  private MapResizer() {}

  /**
   * The hole with its map cut or grown to a frame, which is given in the old map's cells. New cells
   * are green, and a device whose cell is cut off goes with it.
   */
  public static Hole to(Hole hole, CellArea frame) {
    TileMap map = hole.map();
    return hole.withMap(
            MapEditBuffer.buildMap(
                    frame, cell -> map.contains(cell) ? map.glyphAt(cell) : Tile.GREEN.glyph())
                .withOwnTiles(map.ownTiles()))
        .withLand(new LandOperations(hole).framed(frame))
        .withDevices(
            hole.devices().stream()
                .filter(device -> frame.holds(device) || !CellArea.of(map).holds(device))
                .map(device -> DeviceOperations.shifted(device, -frame.left(), -frame.top()))
                .toList());
  }

  /** Moves each side outwards by so many cells; inwards if they are fewer than none. */
  public static EditDraft pushing(Hole hole, Map<Direction, Integer> cells) {
    CellArea frame = CellArea.of(hole.map());
    for (Direction side : Direction.values()) {
      frame = pushed(frame, side, cells.getOrDefault(side, 0));
    }
    return framed(hole, frame);
  }

  static EditDraft framed(Hole hole, CellArea frame) {
    return EditDraft.of(
            "Resize map", frame.equals(CellArea.of(hole.map())) ? hole : to(hole, frame))
        .withPieceChange(
            ClearingOperations.following(area -> area.shifted(-frame.left(), -frame.top())))
        .withSelection(PlanSelection.NOTHING)
        .withFrame(frame)
        .withNote(frame.measure());
  }

  /** A piece in the middle of a larger square, with lanes from its openings to the new sides. */
  public static EditDraft grown(Piece piece, int side) {
    Piece grown = PieceTemplates.grown(piece, side);
    List<Device> tidy =
        grown.body().devices().stream()
            .map(device -> DeviceOperations.shifted(device, 0, 0))
            .toList();
    return EditDraft.of("Grow piece", grown.withBody(grown.body().withDevices(tidy)))
        .withSelection(PlanSelection.NOTHING);
  }

  private static CellArea pushed(CellArea area, Direction side, int cells) {
    int width = stretched(area.width(), Math.abs(side.dx()) * cells);
    int height = stretched(area.height(), Math.abs(side.dy()) * cells);
    return new CellArea(
        side == Direction.LEFT ? area.right() - width : area.left(),
        side == Direction.UP ? area.bottom() - height : area.top(),
        width,
        height);
  }

  private static int stretched(int length, int more) {
    return Math.max(1, Math.min(Math.max(length, TileMap.LONGEST_SIDE), length + more));
  }
}

package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.List;

/**
 * What is chosen in the palette.
 *
 * @param size the side of the brush, in cells
 * @param snap whether devices keep to half tiles and round figures
 */
public record Kit(Instrument instrument, Tile tile, int size, Symmetry symmetry, boolean snap) {
  public static final Kit FIRST = new Kit(Instrument.SELECT, Tile.BLOCK, 1, Symmetry.NONE, true);
  public static final int LARGEST_BRUSH = 9;

  /** One tile laid over an area. */
  public record Dab(Area area, Tile tile) {}

  public Kit with(Instrument newInstrument) {
    return new Kit(newInstrument, tile, size, symmetry, snap);
  }

  /** Whoever chooses a tile wants to paint it, so this takes up the brush if need be. */
  public Kit with(Tile newTile) {
    Instrument painting = instrument.paints() ? instrument : Instrument.BRUSH;
    return new Kit(painting, newTile, size, symmetry, snap);
  }

  public Kit with(Symmetry newSymmetry) {
    return new Kit(instrument, tile, size, newSymmetry, snap);
  }

  public Kit withSize(int newSize) {
    return new Kit(instrument, tile, Math.max(1, Math.min(LARGEST_BRUSH, newSize)), symmetry, snap);
  }

  public Kit withSnap(boolean newSnap) {
    return new Kit(instrument, tile, size, symmetry, newSnap);
  }

  /** The tile that the instrument leaves behind. */
  Tile laid() {
    return instrument == Instrument.ERASER ? Tile.GREEN : tile;
  }

  /** What one touch of a cell lays: under the pointer first, and then in the mirrors. */
  public List<Dab> dabsAt(Cell cell, TileMap map) {
    if (laid().unique()) {
      return List.of(new Dab(Area.of(cell), laid()));
    }
    int side = instrument.hasSize() ? size : 1;
    int before = (side - 1) / 2;
    Area area = new Area(cell.column() - before, cell.row() - before, side, side);
    return symmetry.images(
        new Dab(area, laid()),
        (mirror, dab) ->
            new Dab(
                Area.between(
                    mirror.of(dab.area().corner(), map), mirror.of(dab.area().farCorner(), map)),
                mirror.of(dab.tile())));
  }
}

package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.session.Landmark;
import java.util.List;
import java.util.Set;

/**
 * What is chosen in the palette.
 *
 * @param size the side of the brush, in cells
 * @param snap whether devices keep to half tiles and round figures
 */
public record Kit(
    Instrument instrument, Swatch tile, Stamp stamp, int size, Symmetry symmetry, boolean snap) {
  public static final Kit FIRST =
      new Kit(Instrument.SELECT, Swatch.of(Tile.BLOCK), Stamp.GATE, 1, Symmetry.NONE, true);
  public static final int LARGEST_BRUSH = 9;

  /** One tile laid over an area. */
  public record Dab(Area area, Swatch tile) {}

  public Kit with(Instrument newInstrument) {
    return new Kit(newInstrument, tile, stamp, size, symmetry, snap);
  }

  public Kit with(Tile newTile) {
    return with(Swatch.of(newTile));
  }

  /** Whoever chooses a tile wants to paint it, so this takes up the brush if need be. */
  public Kit with(Swatch newTile) {
    Instrument painting = instrument.paints() ? instrument : Instrument.BRUSH;
    return new Kit(painting, newTile, stamp, size, symmetry, snap);
  }

  public Kit with(Stamp newStamp) {
    return new Kit(Instrument.DEVICE, tile, newStamp, size, symmetry, snap);
  }

  public Kit with(Symmetry newSymmetry) {
    return new Kit(instrument, tile, stamp, size, newSymmetry, snap);
  }

  public Kit withSize(int newSize) {
    int side = Math.max(1, Math.min(LARGEST_BRUSH, newSize));
    return new Kit(instrument, tile, stamp, side, symmetry, snap);
  }

  public Kit withSnap(boolean newSnap) {
    return new Kit(instrument, tile, stamp, size, symmetry, newSnap);
  }

  /** The kit as it is on one hole, whose file need not have the tiles and presets of the last. */
  public Kit on(TileMap map, List<Preset> presets, boolean piece) {
    boolean mapless = map.height() == 0;
    boolean idle =
        mapless
            ? instrument != Instrument.DEVICE
            : instrument == (piece ? Instrument.SLOPE : Instrument.CLEARING);
    return new Kit(
        idle ? Instrument.SELECT : instrument,
        Swatch.of(tile.glyph(), map).orElse(FIRST.tile),
        stamp.among(presets),
        size,
        mapless ? Symmetry.NONE : symmetry,
        snap);
  }

  public boolean paints(Swatch swatch) {
    return instrument.paints() && tile.equals(swatch);
  }

  public boolean places(Stamp other) {
    return instrument == Instrument.DEVICE && stamp.equals(other);
  }

  /** Whether it means something only between two places, so that the keyboard must name both. */
  public boolean spans() {
    return instrument == Instrument.DEVICE
        ? Devices.endsOf(stamp.device()).size() > 1
        : Set.of(Instrument.LINE, Instrument.RECTANGLE, Instrument.CLEARING, Instrument.SLOPE)
            .contains(instrument);
  }

  /** A bank begins on a rail or on the end of another, so nothing else may take that press. */
  public boolean drawsBanks() {
    return instrument == Instrument.DEVICE && stamp.device() instanceof Bank;
  }

  /** Whether a press on a device takes hold of it. */
  public boolean holdsDevices() {
    return instrument == Instrument.SELECT || instrument == Instrument.DEVICE && !drawsBanks();
  }

  /** Whether a press on this takes hold of it. Cells are selected through a slope. */
  public boolean holds(Landmark landmark) {
    return instrument
        == (landmark.kind() == Landmark.Kind.SLOPE ? Instrument.SLOPE : Instrument.SELECT);
  }

  /** How to use what is in hand. */
  public String advice() {
    if (instrument == Instrument.DEVICE) {
      return stamp.label() + ". " + Placing.adviceFor(stamp.device());
    }
    return (instrument.paints() ? tile.label() + ". " : "")
        + (size > 1 && instrument.hasSize() ? "Size " + size + ". " : "")
        + instrument.advice();
  }

  /** The tile that the instrument leaves behind. */
  Swatch laid() {
    return instrument == Instrument.ERASER ? Swatch.of(Tile.GREEN) : tile;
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
        (mirror, dab) -> new Dab(mirror.of(dab.area(), map), dab.tile().turned(mirror)));
  }
}

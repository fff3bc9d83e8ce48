package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.drawing.DeviceDrawing;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.core.LandElement;
import java.util.List;
import java.util.Set;

/**
 * What is chosen in the palette.
 *
 * @param size the side of the brush, in cells
 * @param snap whether devices keep to half tiles and round figures
 */
public record PaletteState(
    ToolKind tool,
    TileSwatch tile,
    DeviceStamp stamp,
    int size,
    PaintSymmetry symmetry,
    boolean snap) {
  public static final PaletteState FIRST =
      new PaletteState(
          ToolKind.SELECT,
          TileSwatch.of(Tile.BLOCK),
          DeviceStamp.GATE,
          1,
          PaintSymmetry.NONE,
          true);
  public static final int LARGEST_BRUSH = 9;

  /** One tile laid over an area. */
  public record Dab(CellArea area, TileSwatch tile) {}

  public PaletteState with(ToolKind newTool) {
    return new PaletteState(
        newTool,
        newTool.paints() && !tile.hasGlyph() ? FIRST.tile : tile,
        stamp,
        size,
        symmetry,
        snap);
  }

  public PaletteState with(Tile newTile) {
    return with(TileSwatch.of(newTile));
  }

  /** Whoever chooses a tile wants to paint it, so this takes up the brush if need be. */
  public PaletteState with(TileSwatch newTile) {
    boolean fills = tool.fillsPaths() && newTile.builtIn().map(Area.BASES::contains).orElse(true);
    ToolKind painting =
        tool.paints() && newTile.hasGlyph() || fills
            ? tool
            : newTile.hasGlyph() ? ToolKind.BRUSH : ToolKind.BOX;
    return new PaletteState(painting, newTile, stamp, size, symmetry, snap);
  }

  public PaletteState with(DeviceStamp newStamp) {
    return new PaletteState(ToolKind.DEVICE, tile, newStamp, size, symmetry, snap);
  }

  public PaletteState with(PaintSymmetry newSymmetry) {
    return new PaletteState(tool, tile, stamp, size, newSymmetry, snap);
  }

  public PaletteState withSize(int newSize) {
    int side = Math.max(1, Math.min(LARGEST_BRUSH, newSize));
    return new PaletteState(tool, tile, stamp, side, symmetry, snap);
  }

  public PaletteState withSnap(boolean newSnap) {
    return new PaletteState(tool, tile, stamp, size, symmetry, newSnap);
  }

  /**
   * The choice as it is on one hole, whose file need not have the tiles and presets of the last.
   */
  public PaletteState on(TileMap map, List<DeviceStamp> stamps, boolean piece) {
    boolean mapless = map.height() == 0;

    return new PaletteState(
        tool.appliesTo(!mapless, piece) ? tool : ToolKind.SELECT,
        tile.on(map).orElse(FIRST.tile),
        stamp.among(stamps),
        size,
        mapless ? PaintSymmetry.NONE : symmetry,
        snap);
  }

  public boolean paints(TileSwatch swatch) {
    return (tool.paints() || tool.fillsPaths()) && tile.equals(swatch);
  }

  public boolean places(DeviceStamp other) {
    return tool == ToolKind.DEVICE && stamp.equals(other);
  }

  /** Whether it means something only between two places, so that the keyboard must name both. */
  public boolean needsTwoPoints() {
    return tool == ToolKind.DEVICE
        ? DeviceOperations.endsOf(stamp.device()).size() > 1
        : tool.drawsPaths()
            || Set.of(
                    ToolKind.LINE,
                    ToolKind.RECTANGLE,
                    ToolKind.CLEARING,
                    ToolKind.SLOPE,
                    ToolKind.TERRACE)
                .contains(tool);
  }

  /** A bank begins on a rail or on the end of another, so nothing else may take that press. */
  public boolean drawsBanks() {
    return tool.drawsPaths()
        || tool == ToolKind.DEVICE && DeviceOperations.overhangOf(stamp.device()) > 0;
  }

  /** Whether a press on a device takes hold of it. */
  public boolean grabsDevices() {
    return tool == ToolKind.SELECT || tool == ToolKind.DEVICE && !drawsBanks();
  }

  /** Devices are placed on areas, mounds and zones, so those are taken only to be selected. */
  public boolean grabs(Device device) {
    return DeviceDrawing.layerOf(device) < 2
            || device instanceof Entity zone && !zone.legs().isEmpty()
        ? tool == ToolKind.SELECT
        : grabsDevices();
  }

  /** Whether a press on this takes hold of it. Cells are selected through a slope. */
  public boolean grabs(LandElement landmark) {
    return tool == (landmark.kind() == LandElement.Kind.SLOPE ? ToolKind.SLOPE : ToolKind.SELECT);
  }

  /** Whether it changes tiles, as the eraser does too. */
  public boolean brushes() {
    return tool.paints() || tool == ToolKind.ERASER;
  }

  /** How to use what is in hand. */
  public String advice() {
    if (tool == ToolKind.DEVICE) {
      return stamp.label() + ". " + stamp.advice();
    }
    return (tool.paints() || tool.fillsPaths() ? tile.label() + ". " : "")
        + (size > 1 && tool.hasSize() ? "Size " + size + ". " : "")
        + tool.advice();
  }

  /** The tile that the tool leaves behind. */
  TileSwatch paintedTile() {
    return tool == ToolKind.ERASER ? TileSwatch.of(Tile.GREEN) : tile;
  }

  /** What one touch of a cell lays: under the pointer first, and then in the mirrors. */
  public List<Dab> dabsAt(Cell cell, TileMap map) {
    if (paintedTile().unique()) {
      return List.of(new Dab(CellArea.of(cell), paintedTile()));
    }
    int side = tool.hasSize() ? size : 1;
    int before = (side - 1) / 2;
    return dabsOn(new CellArea(cell.column() - before, cell.row() - before, side, side), map);
  }

  List<Dab> dabsOn(CellArea area, TileMap map) {
    return symmetry.images(
        new Dab(area, paintedTile()),
        (mirror, dab) -> new Dab(mirror.of(dab.area(), map), dab.tile().turned(mirror)));
  }
}

package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Keeps tees, cups and bank tiles where ground is painted over them. A cell has only one glyph, so
 * the ground goes under each as an area of one cell.
 *
 * @param buffer the hole's map with the paint on it
 */
record GroundUnderlay(Hole before, MapEditBuffer buffer, List<CellArea> covered) {
  /**
   * The painted hole.
   *
   * @param ground the paint, if it is something that a ball rolls on
   */
  Hole painted(Optional<Area> ground) {
    List<Device> devices = new ArrayList<>(before.devices());
    devices.removeIf(
        device ->
            device instanceof Area area
                && covered.stream().anyMatch(cells -> isUnderlayIn(cells, area)));
    for (Cell cell : ground.isEmpty() ? List.<Cell>of() : standing()) {
      buffer.write(cell, before.map().glyphAt(cell));
      if (ground.get().tile().isPresent() || ground.get().like() != Tile.GREEN) {
        devices.add(ground.get().withPath(squareOf(cell)));
      }
    }
    return before.withMap(buffer.map()).withDevices(devices);
  }

  private List<Cell> standing() {
    return covered.stream()
        .flatMap(area -> area.cells().stream())
        .filter(cell -> stands(before.map().tileAt(cell)))
        .distinct()
        .toList();
  }

  private static boolean stands(Tile tile) {
    return tile == Tile.TEE || tile == Tile.CUP || tile.corner().isPresent();
  }

  private static boolean isUnderlayIn(CellArea cells, Area area) {
    Point middle = DeviceOperations.middleOf(area);
    Cell cell = Cell.at(middle.x(), middle.y());
    return cells.contains(cell) && area.path().equals(squareOf(cell));
  }

  private static ShapePath squareOf(Cell cell) {
    return ShapePath.through(CellArea.of(cell).bounds().corners());
  }
}

package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A patch that floats over a hole. Because it remembers the ground beneath, it can be moved and
 * turned again and again without ploughing up what it passes over.
 *
 * @param ground the hole without the patch
 * @param slots where the patch's devices stand among the hole's, so that their clauses keep order
 * @param corner where the patch would like its top left cell
 */
public record Lift(Hole ground, Patch patch, List<Integer> slots, Cell corner) {
  /** Takes an area up, leaving green. */
  static Lift from(Hole hole, Area area) {
    Easel easel = new Easel(hole.map());
    area.cells().forEach(cell -> easel.write(cell, Tile.GREEN.glyph()));
    List<Device> devices = hole.devices();
    return new Lift(
        hole.withMap(easel.map())
            .withDevices(devices.stream().filter(device -> !area.holds(device)).toList()),
        Patch.copy(hole, area),
        IntStream.range(0, devices.size()).filter(i -> area.holds(devices.get(i))).boxed().toList(),
        area.corner());
  }

  /** Brings a patch in. A tee, a cup or a portal in it takes the place of the hole's own. */
  static Lift onto(Hole hole, Patch patch, Cell corner) {
    Easel easel = new Easel(hole.map());
    Arrays.stream(Tile.values())
        .filter(tile -> tile.unique() && patch.tiles().first(tile).isPresent())
        .forEach(easel::remove);
    int count = hole.devices().size();
    List<Integer> slots = IntStream.range(count, count + patch.devices().size()).boxed().toList();
    Patch named = new Patch(patch.tiles(), Devices.namedApart(patch.devices(), hole.devices()));
    return new Lift(hole.withMap(easel.map()), named, slots, corner);
  }

  /** Where it lies: as near to its corner as it can without a tile falling off the map. */
  Area area() {
    int width = patch.tiles().width();
    int height = patch.tiles().height();
    return new Area(
        Math.max(0, Math.min(corner.column(), ground.map().width() - width)),
        Math.max(0, Math.min(corner.row(), ground.map().height() - height)),
        width,
        height);
  }

  Lift movedBy(int across, int down) {
    return new Lift(ground, patch, slots, new Cell(area().left() + across, area().top() + down));
  }

  /** Turns it about its middle. The whole map takes its shape, its land and its solution along. */
  Lift turned(Turn turn) {
    Patch turned = patch.turned(turn);
    if (area().equals(Area.of(ground.map()))) {
      List<Stroke> solution =
          ground.solution().stream()
              .map(shot -> new Stroke(turn.ofBearing(shot.angle()), shot.speed(), shot.time()))
              .toList();
      return new Lift(
          ground
              .withMap(turn.of(ground.map()))
              .withSolution(solution)
              .withLand(turn.landOf(ground)),
          turned,
          slots,
          corner);
    }
    Cell moved =
        new Cell(
            corner.column() + (patch.tiles().width() - turned.tiles().width()) / 2,
            corner.row() + (patch.tiles().height() - turned.tiles().height()) / 2);
    return new Lift(ground, turned, slots, moved);
  }

  /** The hole with the patch on it. A map that is too small for the patch grows. */
  Hole placed() {
    Area area = area();
    TileMap map = ground.map();
    Area room =
        new Area(0, 0, Math.max(map.width(), area.width()), Math.max(map.height(), area.height()));
    Easel easel = new Easel(room.equals(Area.of(map)) ? map : Resizing.to(ground, room).map());
    for (Cell cell : patch.tiles().cells()) {
      Cell target = new Cell(area.left() + cell.column(), area.top() + cell.row());
      easel.write(target, patch.tiles().glyphAt(cell));
    }
    List<Device> devices = new ArrayList<>(ground.devices());
    for (int i = 0; i < slots.size(); i++) {
      devices.add(slots.get(i), Devices.shifted(patch.devices().get(i), area.left(), area.top()));
    }
    return ground.withMap(easel.map()).withDevices(devices);
  }

  /** Whether the hole's tiles and devices are still as this left them. */
  boolean liesIn(Hole hole) {
    Hole placed = placed();
    return placed.map().equals(hole.map()) && placed.devices().equals(hole.devices());
  }

  /** The same, with whatever else has been typed since: title, par, hint. */
  Lift on(Hole hole) {
    return new Lift(hole.withMap(ground.map()).withDevices(ground.devices()), patch, slots, corner);
  }

  Draft as(String label) {
    return Draft.of(label, placed()).choosing(Choice.of(this));
  }
}

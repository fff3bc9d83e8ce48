package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Slope;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A patch that floats over a hole. It remembers the hole beneath, so it can be moved and turned again and again without erasing what it passes over.
 *
 * @param ground the hole without the patch
 * @param corner where the patch would like its top left cell
 * @param lifted the clearings of the piece as it is written, whose place the patch's take
 */
public record Lift(Hole ground, Patch patch, Slots slots, Cell corner, List<Area> lifted) {
  /** Where the patch's things stand among the hole's, so that their clauses keep their order. */
  public record Slots(
      List<Integer> devices, List<Integer> lanes, List<Integer> slopes, List<Integer> features) {
    static final Slots LAST = new Slots(List.of(), List.of(), List.of(), List.of());
  }

  /** Takes the chosen cells up, leaving green. */
  static Lift from(Hole hole, Choice choice) {
    Area area = choice.area().orElseThrow();
    Easel easel = new Easel(hole.map());
    area.cells().forEach(cell -> easel.write(cell, Tile.GREEN.glyph()));
    Share<Device> devices = Share.of(hole.devices(), area::holds);
    LandCut land = LandCut.of(hole.land(), area);
    return new Lift(
        hole.withMap(easel.map()).withDevices(devices.left()).withLand(land.left()),
        Patch.copy(hole, choice),
        new Slots(
            devices.slots(), land.lanes().slots(), land.slopes().slots(), land.features().slots()),
        area.corner(),
        choice.clearings());
  }

  /** Brings a patch in. A tee, a cup or a portal in it takes the place of the hole's own. */
  static Lift onto(Hole hole, Patch patch, Cell corner) {
    Easel easel = new Easel(hole.map());
    Arrays.stream(Tile.values())
        .filter(tile -> tile.unique() && patch.tiles().first(tile).isPresent())
        .forEach(easel::remove);
    return new Lift(
        hole.withMap(easel.map()), patch.namedApartFrom(hole), Slots.LAST, corner, List.of());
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
    return new Lift(
        ground, patch, slots, new Cell(area().left() + across, area().top() + down), lifted);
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
          corner,
          lifted);
    }
    Cell moved =
        new Cell(
            corner.column() + (patch.tiles().width() - turned.tiles().width()) / 2,
            corner.row() + (patch.tiles().height() - turned.tiles().height()) / 2);
    return new Lift(ground, turned, slots, moved, lifted);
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
    Patch laid = laid();
    return ground
        .withMap(easel.map())
        .withDevices(Share.joined(ground.devices(), laid.devices(), slots.devices()))
        .withLand(joined(ground.land(), laid.land()));
  }

  /** The patch, with all that lies on it placed on the hole. */
  Patch laid() {
    return patch.shifted(area().left(), area().top());
  }

  /** Whether the hole's tiles, devices and land are still as this left them. */
  boolean liesIn(Hole hole) {
    Hole placed = placed();
    return placed.map().equals(hole.map())
        && placed.devices().equals(hole.devices())
        && placed.land().equals(hole.land());
  }

  /** The same, with whatever else has been typed since: title, par, hint. */
  Lift on(Hole hole) {
    return new Lift(
        hole.withMap(ground.map()).withDevices(ground.devices()).withLand(ground.land()),
        patch,
        slots,
        corner,
        laid().clearings());
  }

  Draft as(String label) {
    return Draft.of(label, placed())
        .changing(Clearings.replacing(lifted, laid().clearings()))
        .choosing(Choice.of(this));
  }

  /** The hole without the patch. */
  Draft removed(String label) {
    return Draft.of(label, ground)
        .changing(Clearings.replacing(lifted, List.of()))
        .choosing(Choice.of(area()));
  }

  /** Of slopes that overlap the last counts, so one that comes to lie on another goes last. */
  private Land joined(Land below, Land above) {
    List<Slope> inPlace = Share.joined(below.slopes(), above.slopes(), slots.slopes());
    boolean buried =
        IntStream.range(0, slots.slopes().size())
            .anyMatch(
                i ->
                    inPlace.stream()
                        .skip(slots.slopes().get(i))
                        .filter(later -> !above.slopes().contains(later))
                        .anyMatch(
                            later ->
                                Slopes.within(later, Slopes.areaOf(above.slopes().get(i)))
                                    .isPresent()));
    return new Land(
        Share.joined(below.lanes(), above.lanes(), slots.lanes()),
        buried ? Share.joined(below.slopes(), above.slopes(), List.of()) : inPlace,
        Share.joined(below.features(), above.features(), slots.features()));
  }
}

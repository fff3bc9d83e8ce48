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
 * A patch that floats over a hole. It remembers the hole beneath, so it can be moved and turned
 * again and again without erasing what it passes over.
 *
 * @param ground the hole without the patch
 * @param corner where the patch would like its top left cell
 * @param lifted the clearings of the piece as it is written, whose place the patch's take
 */
public record FloatingSelection(
    Hole ground, MapPatch patch, Slots slots, Cell corner, List<CellArea> lifted) {
  /** Where the patch's things stand among the hole's, so that their clauses keep their order. */
  public record Slots(
      List<Integer> devices, List<Integer> lanes, List<Integer> slopes, List<Integer> features) {
    static final Slots LAST = new Slots(List.of(), List.of(), List.of(), List.of());
  }

  /** Takes the chosen cells up, leaving green. */
  static FloatingSelection from(Hole hole, PlanSelection choice) {
    CellArea area = choice.area().orElseThrow();
    MapEditBuffer buffer = new MapEditBuffer(hole.map());
    buffer.fill(area, Tile.GREEN.glyph());
    ListPartition<Device> devices = ListPartition.of(hole.devices(), area::holds);
    LandPartition land = LandPartition.of(hole.land(), area);
    return new FloatingSelection(
        hole.withMap(buffer.map()).withDevices(devices.left()).withLand(land.left()),
        MapPatch.copy(hole, choice),
        new Slots(
            devices.slots(), land.lanes().slots(), land.slopes().slots(), land.features().slots()),
        area.corner(),
        choice.clearings());
  }

  /** Brings a patch in. A tee, a cup or a portal in it takes the place of the hole's own. */
  static FloatingSelection onto(Hole hole, MapPatch patch, Cell corner) {
    MapEditBuffer buffer = new MapEditBuffer(patch.withItsTiles(hole.map()));
    Arrays.stream(Tile.values())
        .filter(tile -> tile.unique() && patch.tiles().first(tile).isPresent())
        .forEach(buffer::remove);
    return new FloatingSelection(
        hole.withMap(buffer.map()),
        patch.fittedTo(buffer.map()).namedApartFrom(hole),
        Slots.LAST,
        corner,
        List.of());
  }

  /** Where it lies: as near to its corner as it can without a tile falling off the map. */
  CellArea area() {
    int width = patch.tiles().width();
    int height = patch.tiles().height();
    return new CellArea(
        Math.max(0, Math.min(corner.column(), ground.map().width() - width)),
        Math.max(0, Math.min(corner.row(), ground.map().height() - height)),
        width,
        height);
  }

  public FloatingSelection movedBy(int across, int down) {
    return new FloatingSelection(
        ground, patch, slots, new Cell(area().left() + across, area().top() + down), lifted);
  }

  /** Turns it about its middle. The whole map takes its shape, its land and its solution along. */
  FloatingSelection turned(MapTransform turn) {
    MapPatch turned = patch.turned(turn);
    if (area().equals(CellArea.of(ground.map()))) {
      List<Stroke> solution =
          ground.solution().stream()
              .map(shot -> new Stroke(turn.ofBearing(shot.angle()), shot.speed(), shot.time()))
              .toList();
      return new FloatingSelection(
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
    return new FloatingSelection(ground, turned, slots, moved, lifted);
  }

  /** The hole with the patch on it. A map that is too small for the patch grows. */
  Hole placed() {
    CellArea area = area();
    TileMap map = ground.map();
    CellArea room =
        new CellArea(
            0, 0, Math.max(map.width(), area.width()), Math.max(map.height(), area.height()));
    MapEditBuffer buffer =
        new MapEditBuffer(room.equals(CellArea.of(map)) ? map : MapResizer.to(ground, room).map());
    for (Cell cell : patch.tiles().cells()) {
      Cell target = new Cell(area.left() + cell.column(), area.top() + cell.row());
      buffer.write(target, patch.tiles().glyphAt(cell));
    }
    MapPatch laid = laid();
    return ground
        .withMap(buffer.map())
        .withDevices(ListPartition.joined(ground.devices(), laid.devices(), slots.devices()))
        .withLand(joined(ground.land(), laid.land()));
  }

  /** The patch, with all that lies on it placed on the hole. */
  MapPatch laid() {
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
  FloatingSelection on(Hole hole) {
    return new FloatingSelection(
        hole.withMap(ground.map()).withDevices(ground.devices()).withLand(ground.land()),
        patch,
        slots,
        corner,
        laid().clearings());
  }

  public EditDraft toDraft(String label) {
    return EditDraft.of(label, placed())
        .withPieceChange(ClearingOperations.replacing(lifted, laid().clearings()))
        .withSelection(PlanSelection.of(this));
  }

  /** The hole without the patch. */
  EditDraft removed(String label) {
    return EditDraft.of(label, ground)
        .withPieceChange(ClearingOperations.replacing(lifted, List.of()))
        .withSelection(PlanSelection.of(area()));
  }

  /** Of slopes that overlap the last counts, so one that comes to lie on another goes last. */
  private Land joined(Land below, Land above) {
    List<Slope> inPlace = ListPartition.joined(below.slopes(), above.slopes(), slots.slopes());
    boolean buried =
        IntStream.range(0, slots.slopes().size())
            .anyMatch(
                i ->
                    inPlace.stream()
                        .skip(slots.slopes().get(i))
                        .filter(later -> !above.slopes().contains(later))
                        .anyMatch(
                            later ->
                                SlopeOperations.within(
                                        later, SlopeOperations.areaOf(above.slopes().get(i)))
                                    .isPresent()));
    return new Land(
        ListPartition.joined(below.lanes(), above.lanes(), slots.lanes()),
        buried ? ListPartition.joined(below.slopes(), above.slopes(), List.of()) : inPlace,
        ListPartition.joined(below.features(), above.features(), slots.features()));
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A gate that moves through something. It gets one warning, however much is in its way. */
final class GateSweepOverlapRule implements DeviceRule {
  private static final int MOST_NAMED = 4;

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    if (findings.has(ProblemCode.RAGGED_ROW, ProblemCode.IMPOSSIBLE_SIZE)) {
      return;
    }
    List<DeclaredDevice> sound = map.soundDevices(findings);
    List<Device> others =
        sound.stream()
            .map(DeclaredDevice::device)
            .filter(device -> !(device instanceof Gate))
            .collect(Collectors.toCollection(ArrayList::new));
    for (DeclaredDevice written : sound) {
      if (written.device() instanceof Gate gate) {
        check(map.hole(), written.clause(), gate.footprintOn(map.hole()), others, findings);
        others.add(gate);
      }
    }
  }

  private static void check(
      Hole hole, MDevice gate, Footprint sweep, List<Device> others, FaultCollector findings) {
    // A lane may lie over the void, and beyond the map.
    List<Cell> hit =
        cellsNear(sweep, hole.map())
            .filter(cell -> hole.land().lanes().isEmpty() || hole.map().tileAt(cell) != Tile.VOID)
            .filter(cell -> sweep.overlaps(obstacle(hole, cell)))
            .toList();
    List<String> things =
        Stream.concat(
                hit.stream().map(cell -> nameOf(hole.map().tileAt(cell), cell)),
                others.stream()
                    .filter(other -> sweep.overlaps(other.footprintOn(hole)))
                    .map(GateSweepOverlapRule::nameOf))
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    if (things.isEmpty()) {
      return;
    }
    if (things.size() > MOST_NAMED) {
      int more = things.size() - (MOST_NAMED - 1);
      things.subList(MOST_NAMED - 1, things.size()).clear();
      things.add(more + " more things");
    }
    findings
        .add(
            ProblemCode.SWEEP_OVERLAP,
            NodeSpans.span(gate),
            "This gate sweeps through " + MessagePhrases.list(things, "and"))
        .on(hit.stream().filter(hole.map()::contains).toList())
        .on(gate);
  }

  /** Within the map and one cell around it, however far the gate goes. */
  private static Stream<Cell> cellsNear(Footprint sweep, TileMap map) {
    Bounds box = sweep.bounds();
    Cell first = Cell.at(Math.max(-1, box.left()), Math.max(-1, box.top()));
    Cell last = Cell.at(Math.min(map.width(), box.right()), Math.min(map.height(), box.bottom()));
    return IntStream.rangeClosed(first.row(), last.row())
        .boxed()
        .flatMap(
            row ->
                IntStream.rangeClosed(first.column(), last.column())
                    .mapToObj(column -> new Cell(column, row)));
  }

  /** What a cell has that a gate should not move through. */
  static Footprint obstacle(Hole hole, Cell cell) {
    Function<PhysicsConstant, Footprint> disc =
        radius ->
            Footprint.disc(
                new Point(cell.column(), cell.row()), hole.physics().get(radius) / hole.scale());
    return switch (hole.map().tileAt(cell)) {
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> Footprint.of(cell);
      case TEE -> disc.apply(PhysicsConstant.BALL_RADIUS);
      case CUP -> disc.apply(PhysicsConstant.CUP_RADIUS);
      case BUMPER -> disc.apply(PhysicsConstant.BUMPER_RADIUS);
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          disc.apply(PhysicsConstant.PORTAL_RADIUS);
      default -> Footprint.solidOf(hole.map(), cell);
    };
  }

  private static String nameOf(Device other) {
    return other instanceof Gate
        ? "the path of another device"
        : "the " + MessagePhrases.device(other) + " at " + MessagePhrases.place(other.at());
  }

  private static String nameOf(Tile tile, Cell cell) {
    if (tile == Tile.VOID) {
      return "the rail";
    }
    return "the "
        + (tile.rising().isPresent() ? "ramp" : MessagePhrases.tile(tile))
        + " at "
        + cell;
  }
}

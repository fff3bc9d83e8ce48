package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A device that moves through something. It gets one warning, however much is in its way. */
final class SweepOverlap implements MapRule {
  private static final int MOST_NAMED = 4;

  @Override
  public void check(WrittenMap map, Findings findings) {
    if (findings.has(Code.RAGGED_ROW, Code.IMPOSSIBLE_SIZE)) {
      return;
    }
    List<DeviceClause> clauses = Clauses.all(map.declaration(), DeviceClause.class);
    List<Sweep> earlier = new ArrayList<>();
    for (int i = 0; i < clauses.size(); i++) {
      if (!findings.hasErrorIn(Nodes.span(clauses.get(i)))) {
        Sweep sweep = Sweep.of(map.hole().devices().get(i), map.hole());
        check(map.hole(), clauses.get(i), sweep, earlier, findings);
        earlier.add(sweep);
      }
    }
  }

  private static void check(
      Hole hole, DeviceClause device, Sweep sweep, List<Sweep> earlier, Findings findings) {
    List<Cell> hit =
        sweep.cellsOn(hole.map()).stream().filter(cell -> hits(sweep, hole, cell)).toList();
    List<String> things =
        Stream.concat(
                hit.stream().map(cell -> nameOf(hole.map().tileAt(cell), cell)),
                earlier.stream().filter(sweep::overlaps).map(other -> "the path of another device"))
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
            Code.SWEEP_OVERLAP,
            Nodes.span(device),
            "This " + Nodes.kind(device) + " sweeps through " + Words.list(things, "and"))
        .on(hit.stream().filter(hole.map()::contains).toList())
        .on(device);
  }

  private static boolean hits(Sweep sweep, Hole hole, Cell cell) {
    Predicate<Constant> disc =
        radius ->
            sweep.overlapsDisc(
                new Point(cell.column(), cell.row()), hole.physics().get(radius) / hole.scale());
    return switch (hole.map().tileAt(cell)) {
      case GREEN, WATER, SAND -> false;
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT -> true;
      case BLOCK, VOID, RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> true;
      case TEE -> disc.test(Constant.BALL_RADIUS);
      case CUP -> disc.test(Constant.CUP_RADIUS);
      case BUMPER -> disc.test(Constant.BUMPER_RADIUS);
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          disc.test(Constant.PORTAL_RADIUS);
    };
  }

  private static String nameOf(Tile tile, Cell cell) {
    if (tile == Tile.VOID) {
      return "the rail";
    }
    return "the " + (tile.rising().isPresent() ? "ramp" : Words.tile(tile)) + " at " + cell;
  }
}

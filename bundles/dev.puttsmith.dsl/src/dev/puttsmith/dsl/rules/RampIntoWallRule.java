package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A ramp whose lip meets a block or a rail. Ramps side by side are one mistake. */
final class RampIntoWallRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    if (findings.has(ProblemCode.RAGGED_ROW)) {
      return;
    }
    for (Direction rising : Direction.values()) {
      Set<Cell> blocked = new LinkedHashSet<>(map.cellsOf(Tile.ramp(rising)));
      blocked.removeIf(cell -> !isWall(map.tiles().tileAt(cell.step(rising))));
      Direction along = rising.dx() == 0 ? Direction.RIGHT : Direction.DOWN;
      for (Cell first : blocked) {
        if (!blocked.contains(first.step(along.opposite()))) {
          List<Cell> run =
              Stream.iterate(first, blocked::contains, cell -> cell.step(along)).toList();
          report(map, run, rising, findings);
        }
      }
    }
  }

  private static boolean isWall(Tile tile) {
    return tile == Tile.BLOCK || tile == Tile.VOID;
  }

  private static void report(
      DeclaredMap map, List<Cell> run, Direction rising, FaultCollector findings) {
    Cell first = run.get(0);
    String wall =
        map.tiles().tileAt(first.step(rising)) == Tile.BLOCK ? "a wall block" : "the rail";
    SourceFault fault =
        findings
            .add(
                ProblemCode.RAMP_INTO_WALL,
                map.span(first),
                "The ramp at " + first + " rises straight into " + wall)
            .on(run);
    Direction back = rising.opposite();
    if (run.stream().noneMatch(cell -> isWall(map.tiles().tileAt(cell.step(back))))) {
      fault.withFix("Turn the ramp round", map.paint(run, Tile.ramp(back)));
    }
    fault.withFix("Remove the ramp", map.paint(run, Tile.GREEN));
  }
}

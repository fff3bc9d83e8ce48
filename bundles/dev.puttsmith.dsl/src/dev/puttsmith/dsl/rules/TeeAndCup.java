package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** A hole has exactly one of each. Where its map lacks one, a lane may have it. */
final class TeeAndCup implements MapRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    check(map, Tile.TEE, Tile.CUP, Code.NO_TEE, Code.SEVERAL_TEES, findings);
    check(map, Tile.CUP, Tile.TEE, Code.NO_CUP, Code.SEVERAL_CUPS, findings);
  }

  private static void check(
      WrittenMap map, Tile tile, Tile other, Code none, Code several, Findings findings) {
    List<Cell> cells = map.cellsOf(tile);
    if (cells.size() > 1) {
      reportSeveral(map, tile, other, several, findings);
    } else if (cells.isEmpty()
        && map.hole().land().lanes().isEmpty()
        && map.cellsOf(other).size() <= 1
        && !findings.has(Code.UNKNOWN_TILE, Code.RAGGED_ROW)) {
      Fault fault =
          findings.add(
              none,
              map.head(),
              "This map has no %s; mark one cell with '%s'"
                  .formatted(Words.tile(tile), tile.glyph()));
      placeFor(map, tile)
          .ifPresent(
              cell ->
                  fault.withFix(
                      "Put the " + Words.tile(tile) + " at " + cell,
                      map.paint(List.of(cell), tile)));
    }
  }

  /** Marks the second one. If the tile that goes with it is missing, it may have been meant. */
  static void reportSeveral(WrittenMap map, Tile tile, Tile other, Code code, Findings findings) {
    List<Cell> cells = map.cellsOf(tile);
    Cell second = cells.get(1);
    boolean lacksOther = map.cellsOf(other).isEmpty();
    String lack = lacksOther ? " and no '" + other.glyph() + "'" : "";
    Fault fault =
        findings
            .add(
                code,
                map.span(second),
                "This map has %s %ss ('%s')%s; the first is at %s"
                    .formatted(cells.size(), Words.tile(tile), tile.glyph(), lack, cells.get(0)))
            .on(cells.subList(1, cells.size()));
    if (lacksOther) {
      fault.withFix("Change this one to " + other.glyph(), map.paint(List.of(second), other));
    }
    for (Cell kept : List.of(cells.get(0), second)) {
      List<Cell> rest = cells.stream().filter(cell -> !cell.equals(kept)).toList();
      fault.withFix("Keep only the one at " + kept, map.paint(rest, Tile.GREEN));
    }
  }

  /** The green nearest to the middle of the bottom for a tee, and of the top for a cup. */
  private static Optional<Cell> placeFor(WrittenMap map, Tile tile) {
    Point ideal =
        new Point((map.tiles().width() - 1) / 2.0, tile == Tile.TEE ? map.tiles().height() - 2 : 1);
    return map.greenNearest(ideal);
  }
}

package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import java.util.List;
import java.util.stream.Stream;

/** A device on the tee or the cup. What a gate passes over is {@link SweepOverlap}'s to say. */
final class CoversTeeOrCup implements MapRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    if (findings.has(Code.RAGGED_ROW, Code.IMPOSSIBLE_SIZE)) {
      return;
    }
    Hole hole = map.hole();
    List<Cell> marks =
        Stream.of(Tile.TEE, Tile.CUP).flatMap(tile -> map.cellsOf(tile).stream().limit(1)).toList();
    for (WrittenDevice written : map.soundDevices(findings)) {
      Footprint covered =
          written.device() instanceof Gate ? Footprint.NONE : written.device().footprintOn(hole);
      marks.stream()
          .filter(cell -> covered.overlaps(SweepOverlap.obstacle(hole, cell)))
          .findFirst()
          .ifPresent(
              cell ->
                  written.withRemoval(
                      findings
                          .add(
                              Code.COVERS_TEE_OR_CUP,
                              Nodes.span(written.clause()),
                              "This %s covers the %s at %s"
                                  .formatted(
                                      Words.device(written.device()),
                                      Words.tile(hole.map().tileAt(cell)),
                                      cell))
                          .on(List.of(cell))
                          .on(written.clause())));
    }
  }
}

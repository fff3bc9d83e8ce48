package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which of a piece's openings, tee and cup lead to which. Where every way takes a ramp, or passes
 * what moves or pushes, shots are played to see.
 */
final class PieceConnectivity {
  private final Hole body;
  private final TileMap map;

  private final PathFinder sureWays;
  private final Map<List<Cell>, PathFinder.DistanceField> sureFields = new HashMap<>();
  private final Map<List<List<Cell>>, Boolean> played = new HashMap<>();
  private final Map<List<Cell>, PathFinder.DistanceField> fields = new HashMap<>();

  PieceConnectivity(Hole body) {
    this.body = body;
    map = body.map();

    sureWays = new PathFinder(map, PassabilityGrid.surelyPassable(body));
  }

  /** Whether a ball that comes in by one opening can leave by one of the others. */
  boolean leads(PieceOpening entrance, List<PieceOpening> exits) {
    return leads(entrance.cellsIn(map), cellsOf(exits));
  }

  boolean leadsFromTee(List<PieceOpening> exits) {
    return leads(map.cellsOf(Tile.TEE), cellsOf(exits));
  }

  boolean leadsToCup(PieceOpening entrance) {
    return leads(entrance.cellsIn(map), map.cellsOf(Tile.CUP));
  }

  private boolean leads(List<Cell> starts, List<Cell> goals) {
    PathFinder.DistanceField sure = sureFields.computeIfAbsent(goals, sureWays::to);
    if (starts.stream().anyMatch(sure::reaches)) {
      return true;
    }
    PathFinder.DistanceField likely =
        fields.computeIfAbsent(goals, cells -> new PathFinder(body).to(cells));
    return starts.stream().anyMatch(likely::reaches)
        && played.computeIfAbsent(
            List.of(starts, goals),
            any -> new CrossingSearch(body, goals, likely, sure).succeedsFrom(starts));
  }

  private List<Cell> cellsOf(List<PieceOpening> openings) {
    List<Cell> cells = new ArrayList<>();
    openings.forEach(opening -> cells.addAll(opening.cellsIn(map)));
    return cells;
  }
}

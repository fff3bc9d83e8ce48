package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which of a piece's openings, tee and cup lead to which. */
final class Crossings {
  private final TileMap map;
  private final Ways ways;
  private final Map<List<Cell>, Ways.Field> fields = new HashMap<>();

  Crossings(Hole body) {
    map = body.map();
    ways = new Ways(body);
  }

  /** Whether a ball that comes in by one opening can leave by one of the others. */
  boolean leads(Opening entrance, List<Opening> exits) {
    return leads(entrance.cellsIn(map), cellsOf(exits));
  }

  boolean leadsFromTee(List<Opening> exits) {
    return leads(map.cellsOf(Tile.TEE), cellsOf(exits));
  }

  boolean leadsToCup(Opening entrance) {
    return leads(entrance.cellsIn(map), map.cellsOf(Tile.CUP));
  }

  private boolean leads(List<Cell> starts, List<Cell> goals) {
    return starts.stream().anyMatch(fields.computeIfAbsent(goals, ways::to)::reaches);
  }

  private List<Cell> cellsOf(List<Opening> openings) {
    List<Cell> cells = new ArrayList<>();
    openings.forEach(opening -> cells.addAll(opening.cellsIn(map)));
    return cells;
  }
}

package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotSimulator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plays shots across a piece, most of them from the lies that are nearest to the goal. */
final class CrossingSearch {
  private static final int MOST_SHOTS = 6000;
  private static final int SHOTS_A_TURN = 60;

  /** In tiles: how much farther from the goal a lie counts for each turn that it has had. */
  private static final double TURN_COST = 1;

  /** Steps of these shares of a range spread any number of shots evenly over angle and power. */
  private static final double ANGLE_STEP = 0.7548776662466927;

  private static final double POWER_STEP = 0.5698402909980532;

  private record Lie(Point tiles, double rank) {}

  private final Hole hole;
  private final List<Cell> goals;
  private final PathFinder.DistanceField likely;
  private final PathFinder.DistanceField sure;
  private final ShotSimulator simulator;
  private final List<Lie> lies = new ArrayList<>();
  private final Set<Cell> reached = new HashSet<>();

  /** The goal is flooded, so that a ball which gets there stays there. */
  CrossingSearch(
      Hole body, List<Cell> goals, PathFinder.DistanceField likely, PathFinder.DistanceField sure) {
    this.goals = goals;
    this.likely = likely;
    this.sure = sure;
    TileMap map = body.map();
    hole =
        body.withMap(
            map.withRows(
                PieceTemplates.rows(
                    map.width(),
                    map.height(),
                    cell -> goals.contains(cell) ? Tile.WATER.glyph() : map.glyphAt(cell))));
    simulator = new PhysicsScene(hole.physics(), hole.unfinishedLayout()).newSimulator();
  }

  boolean succeedsFrom(List<Cell> starts) {
    starts.forEach(start -> note(PathFinder.centreOf(start)));
    for (int shot = 0; shot < MOST_SHOTS && !lies.isEmpty(); shot += SHOTS_A_TURN) {
      Lie lie = Collections.min(lies, Comparator.comparingDouble(Lie::rank));
      lies.set(lies.indexOf(lie), new Lie(lie.tiles(), lie.rank() + TURN_COST));
      if (getsThroughFrom(hole.toScene(lie.tiles()), shot)) {
        return true;
      }
    }
    return false;
  }

  private boolean getsThroughFrom(Point lie, int firstShot) {
    for (int shot = firstShot; shot < firstShot + SHOTS_A_TURN; shot++) {
      simulator.setStart(lie.x(), lie.y());
      ShotOutcome outcome =
          simulator.simulate(
              360 * (shot * ANGLE_STEP % 1),
              hole.physics().speedAt(Math.sqrt(1 - shot * POWER_STEP % 1)),
              shot * POWER_STEP);
      Point end = hole.toTiles(simulator.end());
      Cell cell = Cell.at(end.x(), end.y());
      if (goals.contains(cell) || outcome == ShotOutcome.REST && sure.reaches(cell)) {
        return true;
      }
      if (outcome == ShotOutcome.REST) {
        note(end);
      }
    }
    return false;
  }

  private void note(Point tiles) {
    double distance = likely.distanceFrom(tiles);
    if (distance < Double.POSITIVE_INFINITY && reached.add(Cell.at(tiles.x(), tiles.y()))) {
      lies.add(new Lie(tiles, distance));
    }
  }
}

package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.physics.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A simple player of encounters: it walks the shortest way, and keeps its paddle under the ball.
 */
public final class EncounterBot {
  private final boolean byKeys;
  private int steps;

  public EncounterBot(boolean byKeys) {
    this.byKeys = byKeys;
  }

  public EncounterInput input(EncounterState encounterState) {
    steps++;
    return switch (encounterState.stage()) {
      case EXPLORING -> explore(encounterState.room());
      case READY -> EncounterInput.keys(0, 0, steps % 2 == 0);
      case FIGHTING -> slide(encounterState.fight(), placeFor(encounterState.fight()));
    };
  }

  private EncounterInput explore(FogRoom room) {
    Cell next = stepTowards(room.goal(), room);
    Point place = room.onField(next.column(), next.row());
    return byKeys
        ? EncounterInput.keys(
            push(next.column() - room.ball.x), push(next.row() - room.ball.y), false)
        : EncounterInput.pointerAt(place.x(), place.y(), true);
  }

  private static Cell stepTowards(Cell goal, FogRoom room) {
    Cell here = Cell.at(room.ball.x, room.ball.y);
    Deque<Cell> queue = new ArrayDeque<>(List.of(goal));
    Set<Cell> seen = new HashSet<>(queue);
    while (!here.equals(goal)) {
      Cell cell = queue.remove();
      for (Direction way : Direction.values()) {
        if (cell.step(way).equals(here)) {
          return cell;
        }
        if (room.maze.isFloor(cell.step(way)) && seen.add(cell.step(way))) {
          queue.add(cell.step(way));
        }
      }
    }
    return goal;
  }

  /** It takes the ball off centre, now left and now right, and steps out of a beam's lane. */
  private double placeFor(PaddleFight fight) {
    double place = fight.ball.x + (steps / 200 % 3 - 1) * 0.3 * fight.paddleWidth();
    if (fight instanceof BossFight boss && boss.beam().isPresent()) {
      double lane = boss.beam().getAsDouble();
      return lane < EncounterState.WIDTH / 2
          ? Math.max(place, lane + 3.5)
          : Math.min(place, lane - 3.5);
    }
    return place;
  }

  private EncounterInput slide(PaddleFight fight, double place) {
    return byKeys
        ? EncounterInput.keys(push(place - fight.paddle), 0, false)
        : EncounterInput.pointerAt(place, EncounterState.HEIGHT, false);
  }

  private static double push(double gap) {
    return Math.abs(gap) < 0.25 ? 0 : Math.signum(gap);
  }
}

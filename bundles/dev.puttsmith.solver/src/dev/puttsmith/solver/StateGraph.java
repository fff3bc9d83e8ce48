package dev.puttsmith.solver;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotSimulator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The states of a hole that play reaches, and shots that lead from one to another. They are found
 * by playing on from one lie in each tile and state, at random and at what changes the state.
 *
 * @param reached the first is that in which the hole starts
 * @param complete false if there are too many to plan for, and these are only some
 */
record StateGraph(List<String> reached, List<Change> changes, boolean complete) {
  static final int MOST_STATES = 64;

  private static final int MOST_LIES = 6_000;
  private static final int RANDOM_SHOTS = 16;
  private static final int TARGETS = 4;

  /** A shot that changes the state. */
  record Change(Position from, Position to, double length) {}

  private record Spot(Cell cell, String state) {}

  static StateGraph explore(PhysicsScene scene, Position start, double tile) {
    List<String> reached = new ArrayList<>(List.of(start.state()));
    Map<List<Object>, Change> changes = new LinkedHashMap<>();
    Deque<Position> front =
        new ArrayDeque<>(scene.barriers().isEmpty() ? List.of() : List.of(start));
    Set<Spot> seen = new HashSet<>();
    ShotSimulator simulator = scene.newSimulator();
    StrokeSpace strokeSpace = new StrokeSpace(scene);
    SplittableRandom random = new SplittableRandom(0);
    // On a vast hole the lies are taken further apart.
    double side =
        Math.max(
            tile, Math.sqrt(scene.bounds().width() * scene.bounds().height() * 10 / MOST_LIES));
    for (int played = 0; !front.isEmpty() && played < MOST_LIES; played++) {
      Position from = front.remove();
      simulator.setStart(from);
      for (Stroke stroke : trials(from, strokeSpace, random)) {
        if (simulator.simulate(stroke.angle(), stroke.speed(), stroke.time())
            == ShotOutcome.HOLED) {
          continue;
        }
        Position to = simulator.next();
        if (!reached.contains(to.state()) && reached.size() == MOST_STATES) {
          return new StateGraph(reached, List.copyOf(changes.values()), false);
        } else if (!reached.contains(to.state())) {
          reached.add(to.state());
        }
        Spot spot = new Spot(Cell.at(to.lie().x() / side, to.lie().y() / side), to.state());
        if (seen.add(spot)) {
          front.add(to);
        }
        if (!to.state().equals(from.state())) {
          changes.putIfAbsent(List.of(from, spot), new Change(from, to, simulator.travelled()));
        }
      }
    }
    return new StateGraph(reached, List.copyOf(changes.values()), true);
  }

  private static List<Stroke> trials(
      Position from, StrokeSpace strokeSpace, SplittableRandom random) {
    List<Stroke> strokes = new ArrayList<>();
    for (int i = 0; i < RANDOM_SHOTS; i++) {
      strokes.add(
          new Stroke(
              360 * random.nextDouble(),
              strokeSpace.speedAt((i + 0.5) / RANDOM_SHOTS),
              strokeSpace.wait * random.nextDouble()));
    }
    for (Point target : strokeSpace.triggersNear(from.lie(), TARGETS)) {
      strokes.add(strokeSpace.at(from.lie(), target));
      strokes.add(
          new Stroke(from.lie().angleTo(target), strokeSpace.speedAt(random.nextDouble()), 0));
    }
    return strokes;
  }

  /**
   * The place in {@link #reached} of the state that differs from this one in the fewest barriers.
   */
  int nearest(String state) {
    ToIntFunction<String> differences =
        other ->
            (int)
                IntStream.range(0, other.length())
                    .filter(i -> PhysicsScene.countIn(state, i) != PhysicsScene.countIn(other, i))
                    .count();
    return reached.indexOf(
        reached.stream().min(Comparator.comparingInt(differences)).orElseThrow());
  }
}

package dev.puttsmith.solver;

import dev.puttsmith.physics.Barrier;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.ConvexShape;
import dev.puttsmith.physics.DoorFixture;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Hazard;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.UniformGrid;
import dev.puttsmith.physics.Wall;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Proves that a ball is cut off from the cup, which no number of trial shots can. It floods a fine
 * grid through every side of a cell that the ball's centre might cross. A flood that meets anything
 * which could lift the ball, carry it off or open a door proves nothing, so it can only err towards
 * a way out.
 */
final class ReachableArea {
  private static final int MOST_CELLS = 400_000;

  /**
   * With so many cells to the ball's radius, a wall at any angle closes all that it runs through.
   */
  private static final double CELLS_A_RADIUS = 1.5;

  private static final double SLACK = 1e-6;

  private final PhysicsScene scene;
  private final UniformGrid grid;
  private final double ballRadius;
  private final double level;

  /** By the cell to the left of the side, or above it, or both for a corner. */
  private final BitSet closedToRight = new BitSet();

  private final BitSet closedBelow = new BitSet();
  private final BitSet closedCorner = new BitSet();

  private final BitSet rollable = new BitSet();
  private final BitSet water = new BitSet();

  /** The cup, and where the ball may leave the level ground. */
  private final BitSet waysOut = new BitSet();

  private final Map<Integer, List<Point>> exits = new HashMap<>();

  /** For lies on the level ground at one height. */
  ReachableArea(PhysicsScene scene, double tile, double level) {
    this.scene = scene;
    this.level = level;
    ballRadius = scene.profile().get(PhysicsConstant.BALL_RADIUS);
    double tiles = scene.bounds().width() * scene.bounds().height() / (tile * tile);
    double cuts =
        Math.min(
            Math.ceil(CELLS_A_RADIUS * tile / ballRadius),
            Math.floor(Math.sqrt(MOST_CELLS / tiles)));
    grid =
        new UniformGrid(
            scene.bounds(), cuts >= 1 ? tile / cuts : tile * Math.sqrt(tiles / MOST_CELLS));
    scene.layout().facets().forEach(this::addGround);
    addSolids(scene.layout());
    addWaysOut(scene.layout());
  }

  private void addGround(Facet facet) {
    if (facet.surface() != Surface.BLOCK) {
      boolean even = !facet.sloped() && isLevel(facet.height());
      BitSet kind = !even ? waysOut : facet.surface().playable() ? rollable : water;
      Bounds box = Bounds.around(facet.outline());
      // A piece of shaped ground may be thinner than the slack.
      forEachCell(
          scene.layout().form() == HoleLayout.Form.SHAPED ? box : box.grown(-SLACK), kind::set);
      if (facet.overrides().hazard().returns() == Hazard.Return.TEE) {
        forEachCell(box, cell -> leadsTo(cell, scene.layout().tee()));
      }
    }
  }

  private void addSolids(HoleLayout layout) {
    double tolerance = ballRadius / 100;
    for (Wall wall : layout.walls()) {
      if (wall.kind() != Wall.Kind.RAMP && isLevel(wall.fromFoot()) && isLevel(wall.toFoot())) {
        wall.leg()
            .chords(tolerance)
            .forEach(chord -> close(chord, wall.leg().isArc() ? -tolerance : 0));
      }
    }
    for (Fixture fixture : layout.fixtures()) {
      if (isLevel(scene.heightAt(fixture.centre()))) {
        boolean shutDoor =
            fixture instanceof DoorFixture door && scene.shutBarriers().contains(door);
        for (ConvexShape solid : shutDoor ? ((Barrier) fixture).body() : fixture.solids()) {
          solid.lines().forEach(line -> close(line, solid.radius()));
        }
      }
    }
  }

  private void addWaysOut(HoleLayout layout) {
    for (Point cup : layout.cups()) {
      forEachCell(
          ConvexShape.disc(cup, scene.profile().get(PhysicsConstant.CUP_RADIUS)), waysOut::set);
    }
    for (Fixture fixture : layout.fixtures()) {
      // The flood can follow a portal, unless the ball has no room at the exit and is set aside.
      IntConsumer mark =
          fixture instanceof PortalFixture portal
                  && portal.exitLevel().isEmpty()
                  && scene.hasRoomAt(portal.exit())
              ? cell -> leadsTo(cell, portal.exit())
              : waysOut::set;
      fixture.takeOffs(scene.profile()).forEach(takeOff -> forEachCell(takeOff, mark));
    }
  }

  private void leadsTo(int cell, Point exit) {
    exits.computeIfAbsent(cell, any -> new ArrayList<>()).add(exit);
  }

  private boolean isLevel(double height) {
    return Math.abs(height - level) < SLACK;
  }

  /** What a solid denies to the ball's centre is convex, so a side is in it if both ends are. */
  private void close(Segment line, double halfThickness) {
    double reach = halfThickness + ballRadius - SLACK;
    double half = grid.side() / 2;
    forEachCell(
        Bounds.around(List.of(line.from(), line.to())).grown(reach + half),
        cell -> {
          Point centre = grid.centreOf(cell);
          if (line.distanceTo(new Point(centre.x() + half, centre.y() + half)) < reach) {
            closedCorner.set(cell);
            if (line.distanceTo(new Point(centre.x() + half, centre.y() - half)) < reach) {
              closedToRight.set(cell);
            }
            if (line.distanceTo(new Point(centre.x() - half, centre.y() + half)) < reach) {
              closedBelow.set(cell);
            }
          }
        });
  }

  private void forEachCell(ConvexShape shape, IntConsumer action) {
    forEachCell(shape.bounds().grown(SLACK), action);
  }

  private void forEachCell(Bounds box, IntConsumer action) {
    int first = grid.squareAt(box.left(), box.top());
    int width = grid.squareAt(box.right(), box.top()) - first;
    for (int row = first; row <= grid.squareAt(box.left(), box.bottom()); row += grid.columns()) {
      for (int cell = row; cell <= row + width; cell++) {
        action.accept(cell);
      }
    }
  }

  /** Whether it is certain that no shots lead from a lie to the cup. */
  boolean isCutOff(Point start) {
    BitSet flooded = new BitSet();
    Deque<Integer> front = new ArrayDeque<>();
    IntConsumer flood =
        cell -> {
          if (cell >= 0 && !flooded.get(cell)) {
            flooded.set(cell);
            front.add(cell);
          }
        };
    flood.accept(grid.squareAt(start.x(), start.y()));
    while (!front.isEmpty()) {
      int cell = front.remove();
      // Past an open edge the ball falls, and may land on other ground.
      if (waysOut.get(cell) || !rollable.get(cell) && !water.get(cell)) {
        return false;
      }
      exits
          .getOrDefault(cell, List.of())
          .forEach(exit -> flood.accept(grid.squareAt(exit.x(), exit.y())));
      if (rollable.get(cell)) {
        for (int i = 0; i < 9; i++) {
          flood.accept(beyond(cell, i % 3 - 1, i / 3 - 1));
        }
      }
    }
    return scene.hasRoomAt(start);
  }

  /** The neighbour so many columns and rows away, or -1 if the way to it is closed. */
  private int beyond(int cell, int right, int down) {
    int next = grid.step(cell, right, down);
    BitSet closed = right == 0 ? closedBelow : down == 0 ? closedToRight : closedCorner;
    return next < 0 || closed.get(grid.step(cell, Math.min(0, right), Math.min(0, down)))
        ? -1
        : next;
  }
}

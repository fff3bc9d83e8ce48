package dev.puttsmith.drawing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Where a map's ground drops sheer: a dark edge, with a shadow and hachures on the lower side. */
record CliffShapes(Hole hole) {
  /** A lower step, in tiles, is not drawn. */
  private static final double LEAST_DROP = 0.01;

  private static final Rgba EDGE = ColourTable.DARK.withAlpha(230);
  private static final Rgba SHADOW = ColourTable.DARK.withAlpha(70);

  List<PlanShape> all() {
    List<PlanPath> shadows = new ArrayList<>();
    List<PlanPath> edges = new ArrayList<>();
    List<PlanPath> hachures = new ArrayList<>();
    for (Cell cell : hole.land().slopes().isEmpty() ? List.<Cell>of() : hole.map().cells()) {
      for (Direction way : Direction.values()) {
        if (dropAt(cell, way) >= LEAST_DROP) {
          double reach = Math.min(0.3, 0.1 + dropAt(cell, way) / 2);
          shadows.add(
              PlanPath.around(
                  List.of(
                      at(cell, way, 0, -0.5),
                      at(cell, way, 0, 0.5),
                      at(cell, way, reach, 0.5),
                      at(cell, way, reach, -0.5))));
          edges.add(PlanPath.through(List.of(at(cell, way, 0, -0.5), at(cell, way, 0, 0.5))));
          DoubleStream.of(-0.375, -0.125, 0.125, 0.375)
              .forEach(
                  along ->
                      hachures.add(
                          PlanPath.through(
                              List.of(at(cell, way, 0, along), at(cell, way, reach, along)))));
        }
      }
    }
    return new ShapeBuilder()
        .fill(SHADOW, PlanPath.of(shadows.stream()))
        .line(EDGE, PlanPath.of(hachures.stream()), 0.02, 1)
        .line(EDGE, PlanPath.of(edges.stream()), 0.06, 2)
        .build();
  }

  /** From a cell to its neighbour, at the middle of their edge. Void has no height. */
  private double dropAt(Cell cell, Direction way) {
    Point edge = at(cell, way, 0, 0);
    boolean ground =
        hole.map().tileAt(cell) != Tile.VOID && hole.map().tileAt(cell.step(way)) != Tile.VOID;
    return ground
        ? hole.land().planeAt(cell).heightAt(edge)
            - hole.land().planeAt(cell.step(way)).heightAt(edge)
        : 0;
  }

  private static Point at(Cell cell, Direction way, double beyond, double along) {
    return new Point(
        cell.column() + way.dx() * (0.5 + beyond) - way.dy() * along,
        cell.row() + way.dy() * (0.5 + beyond) + way.dx() * along);
  }
}

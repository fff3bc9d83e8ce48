package dev.puttsmith.dsl.rules;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Slider;
import java.util.ArrayList;
import java.util.List;

/**
 * The rectangle that a device passes over, in tiles.
 *
 * @param axis the unit vector along its length
 */
record Sweep(Point centre, Point axis, double halfLength, double halfWidth) {
  /** Things that only touch do not overlap, whatever the rounding. */
  private static final double SLACK = 1e-6;

  static Sweep of(Device device, Hole hole) {
    return device.accept(
        new Device.Visitor<Sweep>() {
          @Override
          public Sweep gate(Gate gate) {
            Slider bar = gate.fixtureOn(hole);
            return new Sweep(
                gate.at(),
                bar.axis(),
                bar.reach() / hole.scale(),
                bar.thickness() / 2 / hole.scale());
          }
        });
  }

  /** The cells that it overlaps, within a map and one cell around it. */
  List<Cell> cellsOn(TileMap map) {
    double across = extentAlong(new Point(1, 0));
    double down = extentAlong(new Point(0, 1));
    Cell first = Cell.at(Math.max(-1, centre.x() - across), Math.max(-1, centre.y() - down));
    Cell last =
        Cell.at(
            Math.min(map.width(), centre.x() + across), Math.min(map.height(), centre.y() + down));
    List<Cell> cells = new ArrayList<>();
    for (int row = first.row(); row <= last.row(); row++) {
      for (int column = first.column(); column <= last.column(); column++) {
        if (overlaps(new Sweep(new Point(column, row), new Point(1, 0), 0.5, 0.5))) {
          cells.add(new Cell(column, row));
        }
      }
    }
    return cells;
  }

  boolean overlaps(Sweep other) {
    return meetsAlong(normal(), other)
        && meetsAlong(axis, other)
        && meetsAlong(other.axis, other)
        && meetsAlong(other.normal(), other);
  }

  boolean overlapsDisc(Point middle, double radius) {
    double along = Math.max(0, distanceAlong(axis, middle) - halfLength);
    double aside = Math.max(0, distanceAlong(normal(), middle) - halfWidth);
    return Math.sqrt(along * along + aside * aside) < radius - SLACK;
  }

  private boolean meetsAlong(Point direction, Sweep other) {
    return distanceAlong(direction, other.centre)
        < extentAlong(direction) + other.extentAlong(direction) - SLACK;
  }

  private double distanceAlong(Point direction, Point place) {
    return Math.abs(dot(direction, new Point(place.x() - centre.x(), place.y() - centre.y())));
  }

  private double extentAlong(Point direction) {
    return halfLength * Math.abs(dot(axis, direction))
        + halfWidth * Math.abs(dot(normal(), direction));
  }

  private Point normal() {
    return new Point(-axis.y(), axis.x());
  }

  private static double dot(Point a, Point b) {
    return a.x() * b.x() + a.y() * b.y();
  }
}

package dev.puttsmith.game;

import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The ground of a map, without what stands on it. */
final class TileGround {
  private final Hole hole;
  private final int width;
  private final Floor[] floors;

  TileGround(Hole hole) {
    this.hole = hole;
    width = hole.map().width();
    floors = hole.map().cells().stream().map(cell -> Floor.of(hole, cell)).toArray(Floor[]::new);
  }

  Floor at(Cell cell) {
    return hole.map().contains(cell) ? floors[cell.row() * width + cell.column()] : Floor.VOID;
  }

  /** What a cell has just inside one of its sides. */
  Floor inside(Cell cell, Direction side) {
    return at(cell).along(side);
  }

  /** What its neighbour has just beyond that side. */
  Floor beyond(Cell cell, Direction side) {
    return inside(cell.step(side), side.opposite());
  }

  /** Whether a cell and its neighbour meet in one plane of one surface. Each ramp starts from 0. */
  boolean continues(Cell cell, Direction way) {
    Floor floor = inside(cell, way);
    return floor.equals(beyond(cell, way))
        && floor
            .tile()
            .rising()
            .filter(rising -> rising == way || rising == way.opposite())
            .isEmpty();
  }

  /** Whether both can be part of one rectangle. */
  private boolean joins(Cell cell, Direction way) {
    return continues(cell, way) && !at(cell.step(way)).isBank();
  }

  /**
   * Rectangles, taken greedily from the top left, and the halves of banks. Those that can be played
   * on come first.
   */
  List<Facet> facets() {
    List<Facet> facets = new ArrayList<>();
    boolean[] covered = new boolean[floors.length];
    for (Cell cell : hole.map().cells()) {
      Tile tile = at(cell).tile();
      if (tile.corner().isPresent()) {
        facets.add(flat(tile.corner().get().triangleOf(cell), at(cell).as(Tile.BLOCK)));
        facets.add(flat(tile.corner().get().opposite().triangleOf(cell), at(cell).as(Tile.GREEN)));
      } else if (!covered[cell.row() * width + cell.column()] && tile != Tile.VOID) {
        facets.add(facet(cell, cover(cell, covered)));
      }
    }
    facets.sort(Comparator.comparing(facet -> !facet.surface().playable()));
    return facets;
  }

  /** Marks the largest rectangle that starts at a cell, and returns its last cell. */
  private Cell cover(Cell first, boolean[] covered) {
    Cell last = first;
    while (joins(last, Direction.RIGHT) && !covered[last.row() * width + last.column() + 1]) {
      last = last.step(Direction.RIGHT);
    }
    while (continuesBelow(first.column(), last)) {
      last = last.step(Direction.DOWN);
    }
    for (int row = first.row(); row <= last.row(); row++) {
      Arrays.fill(covered, row * width + first.column(), row * width + last.column() + 1, true);
    }
    return last;
  }

  private boolean continuesBelow(int firstColumn, Cell last) {
    return IntStream.rangeClosed(firstColumn, last.column())
        .allMatch(column -> joins(new Cell(column, last.row()), Direction.DOWN));
  }

  private Facet facet(Cell first, Cell last) {
    List<Point> corners =
        List.of(
            Corner.TOP_LEFT.of(first),
            Corner.TOP_RIGHT.of(new Cell(last.column(), first.row())),
            Corner.BOTTOM_RIGHT.of(last),
            Corner.BOTTOM_LEFT.of(new Cell(first.column(), last.row())));
    Floor floor = at(first);
    return floor
        .tile()
        .rising()
        .map(way -> laidOn(floor.plane(), ramp(corners, way)))
        .orElseGet(() -> flat(corners, floor));
  }

  private static Facet laidOn(GroundPlane plane, Facet facet) {
    return new Facet(
        facet.outline(),
        facet.surface(),
        facet.height() + plane.heightAt(facet.outline().get(0)),
        facet.slopeX() + plane.slopeX(),
        facet.slopeY() + plane.slopeY(),
        facet.overrides());
  }

  private Facet ramp(List<Point> corners, Direction rising) {
    double rise = hole.physics().get(PhysicsConstant.RAMP_RISE);
    return new Facet(
        toScene(corners),
        Surface.RAMP,
        rising.dx() + rising.dy() < 0 ? rise : 0,
        rising.dx() * rise / hole.scale(),
        rising.dy() * rise / hole.scale());
  }

  private Facet flat(List<Point> corners, Floor floor) {
    Surface surface = floor.tile().surface();
    double height = surface == Surface.BLOCK ? hole.physics().get(PhysicsConstant.BLOCK_HEIGHT) : 0;
    return laidOn(
        floor.plane(), new Facet(toScene(corners), surface, height, 0, 0, floor.overrides()));
  }

  private List<Point> toScene(List<Point> corners) {
    return corners.stream().map(hole::toScene).toList();
  }
}

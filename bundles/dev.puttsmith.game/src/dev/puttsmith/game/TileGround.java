package dev.puttsmith.game;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ground of a map, without what stands on it. */
final class TileGround {
  private final Hole hole;
  private final int width;
  private final Tile[] floors;

  TileGround(Hole hole) {
    this.hole = hole;
    width = hole.map().width();
    floors =
        hole.map().cells().stream()
            .map(cell -> floorOf(hole.map().tileAt(cell)))
            .toArray(Tile[]::new);
  }

  private static Tile floorOf(Tile tile) {
    return switch (tile) {
      case GREEN, TEE, CUP, BUMPER, PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          Tile.GREEN;
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT -> Tile.GREEN;
      case BLOCK, WATER, SAND, VOID, RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> tile;
    };
  }

  /** A cell's tile, with green for those that stand on green. */
  Tile at(Cell cell) {
    return hole.map().contains(cell) ? floors[cell.row() * width + cell.column()] : Tile.VOID;
  }

  /** Whether a cell and its neighbour are one plane of one surface. Each ramp starts from 0. */
  boolean continues(Cell cell, Direction way) {
    Tile floor = at(cell);
    return floor == at(cell.step(way))
        && floor.rising().filter(rising -> rising == way || rising == way.opposite()).isEmpty();
  }

  /** Rectangles, taken greedily from the top left; those that can be played on come first. */
  List<Facet> facets() {
    List<Facet> facets = new ArrayList<>();
    boolean[] covered = new boolean[floors.length];
    for (Cell cell : hole.map().cells()) {
      if (!covered[cell.row() * width + cell.column()] && at(cell) != Tile.VOID) {
        facets.add(facet(cell, cover(cell, covered)));
      }
    }
    facets.sort(Comparator.comparing(facet -> !facet.surface().playable()));
    return facets;
  }

  /** Marks the largest rectangle that starts at a cell, and returns its last cell. */
  private Cell cover(Cell first, boolean[] covered) {
    Cell last = first;
    while (continues(last, Direction.RIGHT) && !covered[last.row() * width + last.column() + 1]) {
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
        .allMatch(column -> continues(new Cell(column, last.row()), Direction.DOWN));
  }

  private Facet facet(Cell first, Cell last) {
    List<Point> outline =
        Stream.of(
                new Point(first.column() - 0.5, first.row() - 0.5),
                new Point(last.column() + 0.5, first.row() - 0.5),
                new Point(last.column() + 0.5, last.row() + 0.5),
                new Point(first.column() - 0.5, last.row() + 0.5))
            .map(hole::toScene)
            .toList();
    Tile floor = at(first);
    if (floor.rising().isPresent()) {
      Direction rising = floor.rising().get();
      double rise = hole.physics().get(Constant.RAMP_RISE);
      double height = rising.dx() + rising.dy() < 0 ? rise : 0;
      return new Facet(
          outline,
          Surface.RAMP,
          height,
          rising.dx() * rise / hole.scale(),
          rising.dy() * rise / hole.scale());
    }
    return switch (floor) {
      case BLOCK ->
          new Facet(outline, Surface.BLOCK, hole.physics().get(Constant.BLOCK_HEIGHT), 0, 0);
      case WATER -> new Facet(outline, Surface.WATER, 0, 0, 0);
      case SAND -> new Facet(outline, Surface.SAND, 0, 0, 0);
      default -> new Facet(outline, Surface.GREEN, 0, 0, 0);
    };
  }
}

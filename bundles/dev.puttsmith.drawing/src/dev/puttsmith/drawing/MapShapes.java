package dev.puttsmith.drawing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The drawing of a range of a map's cells. Its cost is that of the range, not of the map. */
public record MapShapes(TileMap map, CellRange range, ColourTable colours) {
  /** The thickness of a rail on the screen, in tiles. */
  public static final double RAIL = 1.0 / 7;

  /** A rail stands on the void's side of an edge, and runs on round the corner if that is free. */
  public PlanShape rails(double thickness) {
    List<Bounds> rails = new ArrayList<>();
    range.forEach(
        first -> {
          if (!isVoid(first)) {
            for (Direction side : Direction.values()) {
              if (hasRail(first, side) && !hasRail(first.step(side.clockwise().opposite()), side)) {
                rails.add(railFrom(first, side, thickness));
              }
            }
          }
        });
    return new PlanShape.Boxes(colours.rail(), rails);
  }

  /**
   * The floors and their patterns, without what stands on them.
   *
   * @param textured if not, only the patterns of banks and ramps are drawn, which tell their way
   */
  List<PlanShape> ground(boolean textured) {
    Rgba turf = colours.of(Tile.GREEN);
    // All lies on one sheet of turf, so that no seam shows the paper.
    ShapeBuilder shapes = new ShapeBuilder();
    shapes.add(new PlanShape.Boxes(turf, runsOf(cell -> !isVoid(cell))));
    cellsByTile()
        .forEach(
            (tile, cells) -> {
              if (!tile.floor(false).equals(turf)) {
                List<Bounds> runs = runsOf(cell -> map.glyphAt(cell) == tile.glyph());
                shapes.add(new PlanShape.Boxes(tile.floor(false), runs));
              }
              boolean turned = tile.tile().corner().isPresent() || tile.tile().rising().isPresent();
              if ((textured || turned) && !tile.pattern().isEmpty()) {
                shapes.add(new PlanShape.Repeated(tile.pattern(), cells));
              }
            });
    return shapes.build();
  }

  /** The middles of the cells of each tile but the void, in the order in which they first come. */
  public Map<TileShapes, List<Point>> cellsByTile() {
    Map<Integer, List<Point>> byGlyph = new LinkedHashMap<>();
    range.forEach(
        cell -> {
          if (!isVoid(cell)) {
            byGlyph
                .computeIfAbsent(map.glyphAt(cell), glyph -> new ArrayList<>())
                .add(new Point(cell.column(), cell.row()));
          }
        });
    Map<TileShapes, List<Point>> byTile = new LinkedHashMap<>();
    byGlyph.forEach((glyph, cells) -> byTile.put(TileShapes.of(glyph, map, colours), cells));
    return byTile;
  }

  private List<Bounds> runsOf(Predicate<Cell> wanted) {
    List<Bounds> runs = new ArrayList<>();
    Predicate<Cell> inRun = wanted.and(range::contains);
    range.forEach(
        first -> {
          if (inRun.test(first) && !inRun.test(first.step(Direction.LEFT))) {
            Cell last = lastOf(first, Direction.RIGHT, inRun);
            runs.add(
                Bounds.around(List.of(Corner.TOP_LEFT.of(first), Corner.BOTTOM_RIGHT.of(last))));
          }
        });
    return runs;
  }

  private Bounds railFrom(Cell first, Direction side, double thickness) {
    Direction along = side.clockwise();
    Cell last = lastOf(first, along, cell -> hasRail(cell, side));
    Corner start = Corner.values()[side.ordinal()];
    double round = isVoid(last.step(side).step(along)) ? thickness : 0;
    Point end =
        start
            .clockwise()
            .of(last)
            .plus(
                thickness * side.dx() + round * along.dx(),
                thickness * side.dy() + round * along.dy());
    return Bounds.around(List.of(start.of(first), end));
  }

  private static Cell lastOf(Cell first, Direction along, Predicate<Cell> inRun) {
    Cell last = first;
    while (inRun.test(last.step(along))) {
      last = last.step(along);
    }
    return last;
  }

  /** On paper none stands behind a block or a bank, as none is counted there in the quantities. */
  private boolean hasRail(Cell cell, Direction side) {
    return isVoid(cell.step(side))
        && range.contains(cell)
        && !isVoid(cell)
        && !(colours.print() && map.tileAt(cell).solidAt(side));
  }

  private boolean isVoid(Cell cell) {
    return map.glyphAt(cell) == Tile.VOID.glyph() && map.tileAt(cell) == Tile.VOID;
  }
}

package dev.puttsmith.drawing;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.shapes.ClosedShape;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.game.shapes.PolygonOverlay;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws an area, and over it again what stands on it. The uppermost brings the rails that areas
 * make.
 */
record AreaShapes(Hole hole, ColourTable colours) {
  private static final int MOST_MARKS = 2_000;

  List<PlanShape> of(Area area) {
    ShapeBuilder shapes = new ShapeBuilder();
    Rgba colour = area.tile().map(colours::of).orElseGet(() -> colours.of(area.like()));
    Optional<ClosedShape> shape = area.shape();
    PlanPath outline = PlanPath.along(area.legs());
    if (shape.isEmpty()) {
      return shapes.line(colour.darker(0.3), outline, 0, 2).disc(colour, area.at(), 0.05).build();
    }
    if (hole.land().lanes().isEmpty()) {
      shapes.fill(area.like() == Tile.VOID ? colours.lawn() : colour, outline);
    } else {
      shapes
          .fill(colour.withAlpha(60), outline)
          .fill(colour, PlanPath.of(onLanes(shape.get()).map(PlanPath::around)));
    }
    if (area.blocks() || area.tile().isPresent()) {
      shapes.line(
          colour.darker(area.like() == Tile.BLOCK ? 0.35 : 0.12),
          outline,
          area.like() == Tile.BLOCK ? 0.05 : 0,
          1);
    }
    List<Cell> cells = cellsIn(shape.get().bounds());
    area.tile()
        .ifPresent(
            own ->
                repeat(
                    new TileShapes(own.glyph(), area.tile(), colours).marks(),
                    marked(cells, shape.get()),
                    shapes));
    standing(cells, shapes);
    List<Area> all = hole.all(Area.class);
    if (!all.isEmpty() && all.get(all.size() - 1).equals(area)) {
      rails(shapes);
    }
    return shapes.build();
  }

  private Stream<List<Point>> onLanes(ClosedShape shape) {
    return hole.fairway().slabs().stream()
        .filter(slab -> Bounds.around(slab.outline()).meets(shape.bounds()))
        .flatMap(slab -> PolygonOverlay.cut(slab.outline(), List.of(shape.polygon())).stream())
        .filter(piece -> piece.layer() == 0)
        .map(PolygonOverlay.Piece::outline);
  }

  private static List<Cell> cellsIn(Bounds box) {
    List<Cell> cells = new ArrayList<>();
    Cell first = Cell.at(box.left(), box.top());
    Cell last = Cell.at(box.right(), box.bottom());
    new CellRange(first.column(), first.row(), last.column() + 1, last.row() + 1)
        .forEach(cells::add);
    return cells;
  }

  private static List<Point> marked(List<Cell> cells, ClosedShape shape) {
    return cells.stream()
        .map(cell -> new Point(cell.column(), cell.row()))
        .filter(centre -> centre.oblong(0, -0.2, 0.2, -0.2, 0.2).stream().allMatch(shape::contains))
        .limit(MOST_MARKS)
        .toList();
  }

  private void standing(List<Cell> cells, ShapeBuilder shapes) {
    cells.stream()
        .filter(hole.map()::contains)
        .collect(
            Collectors.groupingBy(
                cell -> hole.map().glyphAt(cell),
                LinkedHashMap::new,
                Collectors.mapping(
                    cell -> new Point(cell.column(), cell.row()), Collectors.toList())))
        .forEach(
            (glyph, places) ->
                repeat(TileShapes.of(glyph, hole.map(), colours).standing(), places, shapes));
  }

  private static void repeat(List<PlanShape> one, List<Point> places, ShapeBuilder shapes) {
    if (!one.isEmpty() && !places.isEmpty()) {
      shapes.add(new PlanShape.Repeated(one, places));
    }
  }

  private void rails(ShapeBuilder shapes) {
    GroundShapes ground = new GroundShapes(hole);
    double out = -MapShapes.RAIL / 2 * hole.scale();
    List<PathLeg> rails =
        hole.unfinishedLayout().walls().stream()
            .filter(wall -> wall.kind() == Wall.Kind.RAIL)
            .map(Wall::leg)
            .filter(
                leg ->
                    Stream.of(-1e-4, 1e-4)
                        .anyMatch(side -> ground.areaAt(leg.beside(0.5, side)).isPresent()))
            .filter(
                leg ->
                    ground.addsGround()
                        || ground
                            .areaAt(leg.beside(0.5, -1e-4))
                            .filter(area -> area.like() == Tile.VOID)
                            .isPresent())
            .map(
                leg ->
                    new PathLeg(
                        hole.toTiles(leg.beside(0, out)),
                        hole.toTiles(leg.beside(1, out)),
                        leg.turn()))
            .toList();
    shapes.line(colours.rail(), PlanPath.along(rails), MapShapes.RAIL, 1);
  }
}

package dev.puttsmith.exchange.godot;

import dev.puttsmith.exchange.tiled.TiledTileset;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;

/** A hole or a piece for a 2D game, in pixels from the top left corner of its top left tile. */
record Godot2dMap(GodotCollisionShapes shapes, TiledTileset tileset) {
  private static final int EMPTY = -1;

  /** How far a wall's polygon reaches behind its face, in radii of the ball. */
  private static final double WALL = 1.5;

  private enum Layer {
    GROUND,
    WALLS,
    OBJECTS;

    static Layer of(Tile tile) {
      if (tile == Tile.BLOCK || tile.corner().isPresent()) {
        return WALLS;
      }
      return tile.unique() || tile == Tile.BUMPER ? OBJECTS : GROUND;
    }
  }

  DataBuilder json() {
    List<DataBuilder> solids = new ArrayList<>();
    double depth = WALL * shapes.hole().physics().get(PhysicsConstant.BALL_RADIUS);
    for (Wall wall : shapes.walls()) {
      Segment face = wall.face();
      solids.add(
          polygon(
              "walls",
              face.from().oblong(face.from().angleTo(face.to()), 0, face.length(), -depth, 0)));
    }
    shapes.solids().forEach(solid -> solids.add(polygon(solid.group(), solid.outline())));
    return new DataBuilder()
        .with("name", shapes.hole().name())
        .with("tilePixels", TiledTileset.PIXELS)
        .with("layers", List.of(Layer.values()), this::layer)
        .with(
            "ground",
            shapes.layout().facets(),
            facet -> polygon(DataBuilder.word(facet.surface()), facet.outline()))
        .with("solids", solids)
        .with(
            "areas",
            shapes.zones(),
            zone ->
                polygon(
                    zone.name(),
                    zone.outline().stream().map(at -> new Point(at.x(), at.y())).toList()));
  }

  private DataBuilder layer(Layer layer) {
    TileMap map = shapes.hole().map();
    List<List<Integer>> rows = new ArrayList<>();
    for (int row = 0; row < map.height(); row++) {
      List<Integer> ids = new ArrayList<>();
      for (int column = 0; column < map.width(); column++) {
        ids.add(idAt(map, new Cell(column, row), layer));
      }
      rows.add(ids);
    }
    return new DataBuilder().with("name", layer).with("rows", rows);
  }

  private int idAt(TileMap map, Cell cell, Layer layer) {
    Tile tile = map.tileAt(cell);
    if (tile == Tile.VOID) {
      return EMPTY;
    }
    if (Layer.of(tile) == layer) {
      return tileset.gidAt(map, cell) - 1;
    }
    return layer == Layer.GROUND ? Tile.GREEN.ordinal() : EMPTY;
  }

  private DataBuilder polygon(String name, List<Point> outline) {
    return new DataBuilder()
        .with("name", name)
        .with(
            "points",
            outline.stream().map(shapes.hole()::toTiles).toList(),
            at -> new Point(pixels(at.x()), pixels(at.y())));
  }

  private static double pixels(double tiles) {
    return Math.round(100 * TiledTileset.PIXELS * (tiles + 0.5)) / 100.0;
  }
}

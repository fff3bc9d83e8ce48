package dev.puttsmith.mesh;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * Shows what an own tile does: chevrons run along ground that pushes, and bubbles stand on ground
 * that drowns.
 */
record SurfaceMarkMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  /** On larger ground the chevrons stand still, since each that moves is a part. */
  private static final int MOST_MOVING_TILES = 40 * 40;

  void ofTiles(CellRectangle range) {
    for (Cell cell :
        dimensions.hole().map().ownTiles().isEmpty() ? List.<Cell>of() : range.cells()) {
      Point centre = dimensions.hole().centreOf(cell);
      dimensions
          .hole()
          .map()
          .ownTileAt(cell)
          .filter(
              own -> own.art().isEmpty() && dimensions.levels().shapes().areaAt(centre).isEmpty())
          .ifPresent(own -> mark(own, centre, "push-" + cell.column() + "-" + cell.row()));
    }
  }

  /** One on each whole place that shows it, and is well inside it. */
  void ofArea(Area area, String name) {
    for (Cell cell :
        area.shapeOn(dimensions.hole())
            .filter(any -> area.tile().isPresent())
            .map(shape -> dimensions.cellsIn(shape.bounds()).cells())
            .orElse(List.of())) {
      Point centre = dimensions.hole().centreOf(cell);
      double half = 0.2 * dimensions.tile();
      if (centre.oblong(0, -half, half, -half, half).stream()
          .allMatch(
              place ->
                  dimensions.levels().shapes().areaAt(place).filter(top -> top == area).isPresent()
                      && dimensions.levels().hasGroundAt(place))) {
        mark(area.tile().orElseThrow(), centre, name + "-" + cell.column() + "-" + cell.row());
      }
    }
  }

  private void mark(OwnTile tile, Point centre, String name) {
    if (tile.like() != Tile.BLOCK && tile.heading().isPresent()) {
      chevron(
          dimensions
              .levels()
              .leaning(centre, tile.heading().getAsDouble())
              .raised(dimensions.decalOffset()),
          name);
    } else if (tile.manner().drowns()) {
      MeshRandom random = new MeshRandom(name.hashCode());
      for (int bubble = 0; bubble < 3; bubble++) {
        Point place =
            centre.towards(
                120 * bubble + random.between(0, 90),
                random.between(0.1, 0.28) * dimensions.tile(),
                0);
        collector
            .layers()
            .veil()
            .at(
                dimensions
                    .levels()
                    .leaning(place, 0)
                    .raised(dimensions.decalOffset())
                    .scaled(random.between(0.05, 0.1) * dimensions.tile()))
            .lathe(Colour.WHITE.withAlpha(0.35), 10, 1, 0, 0.65, 0);
      }
    }
  }

  private void chevron(Pose place, String name) {
    Colour colour = Colour.WHITE.withAlpha(0.7);
    Bounds all = dimensions.hole().bounds();
    double tile = dimensions.tile();
    if (all.width() * all.height() > MOST_MOVING_TILES) {
      MarkerShapes.chevron(collector.layers().veil().at(place.scaled(0.25 * tile)), colour);
      return;
    }
    Pose start = place.moved(0, 0, 0.35 * tile).scaled(0.3 * tile);
    Mesh mesh =
        collector.shared(
            () -> MarkerShapes.chevron(new MeshBuilder(Material.VEIL), colour).build(),
            "chevron",
            colour);
    collector.add(
        name,
        mesh,
        new PartMotion.Drift(
            start, start.rotation().apply(Vector3.NEAR).times(-0.7 * tile), 1, 0.5));
  }
}

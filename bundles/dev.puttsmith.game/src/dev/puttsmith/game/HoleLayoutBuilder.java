package dev.puttsmith.game;

import dev.puttsmith.game.lanes.LaneLayout;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.game.shapes.ShapedLayout;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a hole's map, lanes and areas into facets, seams, walls and fixtures, each as large as it
 * can be.
 */
final class HoleLayoutBuilder {
  private HoleLayoutBuilder() {}

  static HoleLayout of(Hole hole) {
    if (!hole.hasTeeAndCup()) {
      Tile missing = hole.hasTee() ? Tile.CUP : Tile.TEE;
      throw new IllegalStateException("Hole " + hole.name() + " has no '" + missing.glyph() + "'");
    }
    return unfinished(hole);
  }

  static HoleLayout unfinished(Hole hole) {
    TileGround ground = new TileGround(hole);
    TileBorders borders = new TileBorders(hole, ground);
    GroundShapes shapes = new GroundShapes(hole);
    boolean shaped = !shapes.areas().isEmpty() || shapes.hasRelief();
    List<Fixture> fixtures = fixtures(hole);
    List<Wall> walls = new ArrayList<>();
    List<Facet> facets = ground.facets();
    List<Wall> ofMap;
    List<Segment> seams = List.of();
    HoleLayout.Form form = HoleLayout.Form.CONTOURED;
    if (hole.land().lanes().isEmpty() && hole.land().slopes().isEmpty() && !shapes.hasRelief()) {
      form = shaped ? HoleLayout.Form.SHAPED : HoleLayout.Form.TILED;
      seams = borders.seams();
      ofMap = borders.walls();
    } else {
      LaneLayout lanes = new LaneLayout(hole);
      fixtures.addAll(lanes.loops());
      facets = lanes.facets(facets);
      walls.addAll(lanes.rails());
      ofMap = lanes.uncovered(borders.walls());
    }
    ShapedLayout laid = new ShapedLayout(hole, shapes, facets);
    walls.addAll(shaped ? laid.walls(ofMap) : ofMap);
    return new HoleLayout(
        shaped ? laid.facets() : facets,
        form == HoleLayout.Form.SHAPED ? laid.seams(seams) : seams,
        walls,
        fixtures,
        orOrigin(hole.tees(), hole),
        orOrigin(hole.cups(), hole),
        form);
  }

  private static List<Point> orOrigin(List<Point> places, Hole hole) {
    return places.isEmpty()
        ? List.of(new Point(0, 0))
        : places.stream().map(hole::toScene).toList();
  }

  private static List<Fixture> fixtures(Hole hole) {
    PhysicsProfile profile = hole.physics();
    TileMap map = hole.map();
    List<Fixture> fixtures = new ArrayList<>();
    for (Cell cell : map.cellsOf(Tile.BUMPER)) {
      fixtures.add(
          new BumperFixture(
              hole.centreOf(cell),
              profile.get(PhysicsConstant.BUMPER_RADIUS),
              profile.get(PhysicsConstant.BUMPER_HEIGHT)));
    }
    for (Tile tile : Tile.values()) {
      tile.partner()
          .flatMap(map::first)
          .ifPresent(
              exit ->
                  map.first(tile)
                      .ifPresent(
                          entrance ->
                              fixtures.add(
                                  new PortalFixture(
                                      hole.centreOf(entrance),
                                      profile.get(PhysicsConstant.PORTAL_RADIUS),
                                      hole.centreOf(exit)))));
    }
    if (map.ownTiles().stream().anyMatch(OwnTile::standsOnTheGround)) {
      for (Cell cell : map.cells()) {
        map.ownTileAt(cell)
            .filter(OwnTile::standsOnTheGround)
            .ifPresent(own -> fixtures.add(own.blockOn(hole, sidesOf(cell, hole))));
      }
    }
    for (Device device : hole.devices()) {
      fixtures.addAll(device.fixturesOn(hole));
    }
    return fixtures;
  }

  private static List<PathLeg> sidesOf(Cell cell, Hole hole) {
    return Segment.around(Corner.allOf(cell).stream().map(hole::toScene).toList()).stream()
        .map(PathLeg::of)
        .toList();
  }
}

package dev.puttsmith.game;

import dev.puttsmith.game.lanes.LaneLayout;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns a hole's map and lanes into facets, seams, walls and fixtures, each as large as it can be.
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
    Point origin = new Point(0, 0);
    Optional<Point> tee = hole.map().first(Tile.TEE).map(hole::centreOf);
    Optional<Point> cup = hole.map().first(Tile.CUP).map(hole::centreOf);
    if (hole.land().lanes().isEmpty() && hole.land().slopes().isEmpty()) {
      return new HoleLayout(
          ground.facets(),
          borders.seams(),
          borders.walls(),
          fixtures(hole),
          tee.orElse(origin),
          cup.orElse(origin));
    }
    LaneLayout lanes = new LaneLayout(hole);
    List<Fixture> fixtures = fixtures(hole);
    fixtures.addAll(lanes.loops());
    return HoleLayout.contoured(
        lanes.facets(ground.facets()),
        lanes.walls(borders.walls()),
        fixtures,
        tee.orElseGet(() -> lanes.tee().orElse(origin)),
        cup.orElseGet(() -> lanes.cup().orElse(origin)));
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
    for (Device device : hole.devices()) {
      fixtures.addAll(device.fixturesOn(hole));
    }
    return fixtures;
  }
}

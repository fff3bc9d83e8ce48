package dev.puttsmith.game;

import dev.puttsmith.game.lanes.LaneLayout;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Layout;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns a hole's map and lanes into facets, seams, walls and fixtures, each as large as it can be.
 */
final class TileLayout {
  private TileLayout() {}

  static Layout of(Hole hole) {
    if (!hole.hasTeeAndCup()) {
      Tile missing = hole.hasTee() ? Tile.CUP : Tile.TEE;
      throw new IllegalStateException("Hole " + hole.name() + " has no '" + missing.glyph() + "'");
    }
    return unfinished(hole);
  }

  static Layout unfinished(Hole hole) {
    TileGround ground = new TileGround(hole);
    TileBorders borders = new TileBorders(hole, ground);
    Point origin = new Point(0, 0);
    Optional<Point> tee = hole.map().first(Tile.TEE).map(hole::centreOf);
    Optional<Point> cup = hole.map().first(Tile.CUP).map(hole::centreOf);
    if (hole.land().lanes().isEmpty() && hole.land().slopes().isEmpty()) {
      return new Layout(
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
    return Layout.contoured(
        lanes.facets(ground.facets()),
        lanes.walls(borders.walls()),
        fixtures,
        tee.orElseGet(() -> lanes.tee().orElse(origin)),
        cup.orElseGet(() -> lanes.cup().orElse(origin)));
  }

  private static List<Fixture> fixtures(Hole hole) {
    Profile profile = hole.physics();
    TileMap map = hole.map();
    List<Fixture> fixtures = new ArrayList<>();
    for (Cell cell : map.cellsOf(Tile.BUMPER)) {
      fixtures.add(
          new Bumper(
              hole.centreOf(cell),
              profile.get(Constant.BUMPER_RADIUS),
              profile.get(Constant.BUMPER_HEIGHT)));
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
                                  new Portal(
                                      hole.centreOf(entrance),
                                      profile.get(Constant.PORTAL_RADIUS),
                                      hole.centreOf(exit)))));
    }
    for (Device device : hole.devices()) {
      fixtures.addAll(device.fixturesOn(hole));
    }
    return fixtures;
  }
}

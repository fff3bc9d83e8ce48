package dev.puttsmith.game;

import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Layout;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Profile;
import java.util.ArrayList;
import java.util.List;

/** Turns a hole's map into facets, seams, walls and fixtures, each as large as it can be. */
final class TileLayout {
  private TileLayout() {}

  static Layout of(Hole hole) {
    TileGround ground = new TileGround(hole);
    TileBorders borders = new TileBorders(hole, ground);
    return new Layout(
        ground.facets(),
        borders.seams(),
        borders.walls(),
        fixtures(hole),
        placeOf(Tile.TEE, hole),
        placeOf(Tile.CUP, hole));
  }

  private static Point placeOf(Tile tile, Hole hole) {
    return hole.centreOf(
        hole.map()
            .first(tile)
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "Hole " + hole.name() + " has no '" + tile.glyph() + "'")));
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

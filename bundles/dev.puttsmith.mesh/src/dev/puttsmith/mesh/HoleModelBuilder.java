package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Chooses the mesh for each tile, lane and device. What one builder is asked for is merged, so a
 * whole hole takes one builder, and a {@link ChunkedHoleModel} one for each chunk.
 */
final class HoleModelBuilder {
  private final HoleDimensions dimensions;
  private final ModelPartCollector collector = new ModelPartCollector();

  private final TileGroundMesh ground;
  private final BlockAndBankMesh blocksAndBanks;
  private final TeeAndCupMesh teeAndCup;

  HoleModelBuilder(HoleDimensions dimensions) {
    this.dimensions = dimensions;
    ground = new TileGroundMesh(dimensions, collector.layers());
    blocksAndBanks = new BlockAndBankMesh(dimensions, collector);
    teeAndCup = new TeeAndCupMesh(dimensions, collector.layers());
  }

  HoleModelBuilder wholeHole() {
    return tiles(CellRectangle.of(dimensions.hole().map())).lanes().devices();
  }

  /** What has been built so far, without the pickups. */
  List<ModelPart> parts() {
    return collector.parts();
  }

  /** These parts, with the hole's flags and the pickups that were built here. */
  HoleModel model(List<ModelPart> own, HoleSurroundings around) {
    List<ModelPart> parts = new ArrayList<>(own);
    parts.addAll(around.parts());
    Theme theme = dimensions.hole().theme();
    return new HoleModel(
        parts,
        flags(),
        collector.pickups(),
        collector.barriers(),
        dimensions.boundsWithFlag(),
        around.bounds(),
        dimensions.tile(),
        theme,
        BallMesh.of(theme));
  }

  /**
   * A hole stands on its theme's lawn. One with a garden of its own, or of lanes alone in a theme
   * that has no decorations, stands on a patch of hillside.
   */
  HoleSurroundings surroundings(Typeface typeface) {
    if (!standsOnTheLawn(dimensions.hole())) {
      return HoleSurroundings.hillside(dimensions.hole(), typeface);
    }
    ToyGardenBuilder garden = new ToyGardenBuilder(dimensions);
    return new HoleSurroundings(garden.build(collector), garden.bounds());
  }

  static boolean standsOnTheLawn(Hole hole) {
    return hole.land().features().isEmpty()
        && !(hole.isLanesAlone() && hole.theme().decorations().isEmpty());
  }

  HoleModelBuilder devices() {
    new StandingBlockMesh(dimensions, collector).tiles();
    List<Device> devices = dimensions.hole().devices();
    for (int i = 0; i < devices.size(); i++) {
      devices.get(i).accept(new DeviceMeshes(dimensions, collector, i + 1)).run();
    }
    return this;
  }

  HoleModelBuilder entities() {
    dimensions.hole().all(Entity.class).forEach(new EntityMesh(dimensions, collector)::build);
    return this;
  }

  HoleModelBuilder tiles(CellRectangle range) {
    for (Cell cell : range.cells()) {
      Tile tile = dimensions.tileAt(cell);
      collector.layers().over(dimensions.levels().of(cell));
      boolean standing =
          dimensions.hole().map().ownTileAt(cell).filter(OwnTile::standsOnTheGround).isPresent();
      builderOf(standing ? Tile.GREEN : tile).accept(cell);
      collector.layers().over(GroundPlane.GROUND);
      if (tile != Tile.VOID) {

        collector.layers().matte().naming("earth", () -> ground.risers(cell));
      }
      dimensions.artOn(cell).filter(art -> !standing).ifPresent(art -> placeArt(art, cell));
    }
    new SurfaceMarkMesh(dimensions, collector).ofTiles(range);
    if (!dimensions.hasOwnOutline()) {
      rails(() -> new RailMesh(dimensions).build(range, collector.layers().matte()));
    }
    return this;
  }

  /** A map's own tee and cup come before those of its lanes. */
  HoleModelBuilder lanes() {
    GroundLevels levels = dimensions.levels();
    Fairway fairway = levels.fairway();
    TileMap map = dimensions.hole().map();
    new LaneSurfaceMesh(
            dimensions,
            collector.layers().matte(),
            new ShapedGroundMesh(dimensions, collector.layers()))
        .build();
    collector.layers().over(GroundPlane.GROUND);
    rails(new LaneEdgeMesh(dimensions, collector.layers())::build);
    new LaneObstacleMesh(dimensions, collector.layers()).build();
    if (fairway.tee().isPresent() && map.first(Tile.TEE).isEmpty()) {
      Point tee = levels.toScene(fairway.tee().get()).onMap();
      teeAndCup.tee(levels.leaning(tee, fairway.lanes().get(0).lane().start().heading()));
    }
    fairway
        .cup()
        .filter(any -> map.first(Tile.CUP).isEmpty())
        .ifPresent(cup -> teeAndCup.cup(levels.leaning(levels.toScene(cup).onMap(), 0)));
    return areas();
  }

  /** What they add to the map. */
  private HoleModelBuilder areas() {
    if (dimensions.hasOwnOutline()) {
      dimensions.levels().shapes().bounds().stream()
          .flatMap(box -> dimensions.cellsIn(box).cells().stream())
          .filter(cell -> dimensions.tileAt(cell) == Tile.VOID)
          .forEach(ground::beyondTheMap);
      collector.layers().over(GroundPlane.GROUND);
      rails(() -> new RailMesh(dimensions).buildAlongWalls(collector.layers().matte()));
    }
    return this;
  }

  private List<ModelPart> flags() {

    List<ModelPart> flags = new ArrayList<>();
    dimensions.cups().forEach(cup -> flags.add(teeAndCup.flag("flag-" + (flags.size() + 1), cup)));
    return flags;
  }

  private Consumer<Cell> builderOf(Tile tile) {
    return switch (tile) {
      case GREEN -> ground::green;
      case TEE -> onGreen(cell -> teeAndCup.tee(Pose.at(dimensions.centreOf(cell))));
      case CUP -> onGreen(cell -> teeAndCup.cup(Pose.at(dimensions.centreOf(cell))));
      case BLOCK -> named(tile, this::block);
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          onGreen(named(Tile.BLOCK, cell -> blocksAndBanks.bank(cell, tile.corner().get())));
      case WATER -> named(tile, ground::water);
      case SAND -> named(tile, ground::sand);
      case BUMPER -> asDevice(new BumperMesh(dimensions, collector)::tile);
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT ->
          cell ->
              collector
                  .layers()
                  .matte()
                  .naming("ramp", () -> ground.ramp(cell, tile.rising().get()));
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          asDevice(new PortalMesh(dimensions, collector)::tile);
      case VOID -> cell -> {};
    };
  }

  private void rails(Runnable adding) {
    collector.layers().matte().naming("rail", adding);
  }

  private Consumer<Cell> named(Tile like, Consumer<Cell> builder) {
    return cell ->
        collector
            .layers()
            .naming(like, dimensions.hole().map().ownTileAt(cell), () -> builder.accept(cell));
  }

  private Consumer<Cell> onGreen(Consumer<Cell> builder) {
    return cell -> {
      ground.green(cell);
      collector
          .layers()
          .over(
              dimensions
                  .levels()
                  .of(cell)
                  .plus(dimensions.levels().shapes().riseAt(dimensions.hole().centreOf(cell))));
      builder.accept(cell);
    };
  }

  /** A device finds the ground for itself. */
  private Consumer<Cell> asDevice(Consumer<Cell> builder) {
    return onGreen(
        cell -> {
          collector.layers().over(GroundPlane.GROUND);
          builder.accept(cell);
        });
  }

  /** A model takes a block's place, and may leave the ground under it bare. */
  private void block(Cell cell) {
    Optional<Art> model = dimensions.artOn(cell).filter(art -> art.kind() == Art.Kind.MODEL);
    Pose whole =
        dimensions.levels().standing(dimensions.hole().centreOf(cell), 0).scaled(dimensions.tile());
    blocksAndBanks.block(
        cell,
        collector.layersUnder(model, whole, false).matte().over(dimensions.levels().of(cell)));
    if (model.isPresent()) {
      ground.bare(cell);
    }
  }

  /** All other art lies on top of our tile. Neighbours differ in height, as they may overlap. */
  private void placeArt(Art art, Cell cell) {
    Tile tile = dimensions.tileAt(cell);
    if (tile == Tile.BLOCK && art.kind() == Art.Kind.MODEL) {
      return;
    }
    double level = tile == Tile.WATER ? dimensions.waterLevel() : 0;
    double top =
        tile == Tile.BLOCK
            ? dimensions.get(PhysicsConstant.BLOCK_HEIGHT) + dimensions.decalOffset()
            : level;
    double lift = dimensions.decalOffset() * (4 + cell.column() % 2 + 2 * (cell.row() % 2)) / 8;
    collector.layersUnder(
        Optional.of(art),
        dimensions
            .levels()
            .leaning(dimensions.hole().centreOf(cell), 0)
            .raised(top + lift)
            .scaled(dimensions.tile()),
        false);
  }
}

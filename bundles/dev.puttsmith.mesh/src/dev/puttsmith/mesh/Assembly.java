package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Builds a {@link HoleModel} by choosing the mesh for each tile, lane and device. */
final class Assembly {
  private final Plot plot;
  private final Kit kit = new Kit();
  private final List<Part> flags = new ArrayList<>();
  private final List<Part> pickups = new ArrayList<>();
  private final Ground ground;
  private final Woodwork woodwork;
  private final Furniture furniture;

  Assembly(Plot plot) {
    this.plot = plot;
    ground = new Ground(plot, kit.layers());
    woodwork = new Woodwork(plot, kit);
    furniture = new Furniture(plot, kit.layers());
  }

  HoleModel inGarden(Typeface typeface) {
    build();
    return model(setting(typeface));
  }

  /** To stand on a site. */
  HoleModel alone() {
    build();
    return model(new Setting(List.of(), plot.boundsWithFlag()));
  }

  private HoleModel model(Setting around) {
    List<Part> parts = kit.parts();
    parts.addAll(around.parts());
    Theme theme = plot.hole().theme();
    return new HoleModel(
        parts,
        flags,
        pickups,
        plot.boundsWithFlag(),
        around.bounds(),
        plot.tile(),
        theme,
        Ball.of(theme));
  }

  /** A flat map stands on the toy lawn, and any other hole on a patch of hillside. */
  private Setting setting(Typeface typeface) {
    if (!plot.hole().land().equals(Land.NONE)) {
      return Setting.hillside(plot.hole(), typeface);
    }
    Garden garden = new Garden(plot);
    return new Setting(garden.build(kit), garden.bounds());
  }

  private void build() {
    tiles();
    lanes();
    List<Device> devices = plot.hole().devices();
    for (int i = 0; i < devices.size(); i++) {
      pickups.addAll(devices.get(i).accept(new Machines(plot, kit, i + 1)));
    }
  }

  private void tiles() {
    Rails rails = new Rails(plot);
    for (Cell cell : plot.hole().map().cells()) {
      Tile tile = plot.tileAt(cell);
      kit.layers().over(plot.levels().of(cell));
      builderOf(tile).accept(cell);
      kit.layers().over(Plane.GROUND);
      if (tile != Tile.VOID) {
        rails.line(cell);
        ground.risers(cell);
      }
      plot.artOn(cell).ifPresent(art -> lay(art, cell));
    }
    rails.build(kit.layers().matte());
  }

  /** A map's own tee and cup come before those of its lanes. */
  private void lanes() {
    Levels levels = plot.levels();
    Fairway fairway = levels.fairway();
    TileMap map = plot.hole().map();
    Optional<Point> cup =
        fairway
            .cup()
            .filter(own -> map.first(Tile.CUP).isEmpty())
            .map(own -> levels.toScene(own).onMap());
    new Turf(plot, kit.layers().matte(), cup).lay();
    new Kerbs(plot, kit.layers()).build();
    new Obstacles(plot, kit.layers()).build();
    if (fairway.tee().isPresent() && map.first(Tile.TEE).isEmpty()) {
      Point tee = levels.toScene(fairway.tee().get()).onMap();
      furniture.tee(levels.leaning(tee, fairway.lanes().get(0).lane().start().heading()));
    }
    cup.ifPresent(place -> cup(levels.leaning(place, 0)));
  }

  private Consumer<Cell> builderOf(Tile tile) {
    return switch (tile) {
      case GREEN -> ground::green;
      case TEE -> onGreen(cell -> furniture.tee(Pose.at(plot.centreOf(cell))));
      case CUP -> onGreen(cell -> cup(Pose.at(plot.centreOf(cell))));
      case BLOCK -> this::block;
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          onGreen(cell -> woodwork.bank(cell, tile.corner().get()));
      case WATER -> ground::water;
      case SAND -> ground::sand;
      case BUMPER -> asDevice(new Bumpers(plot, kit)::tile);
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT ->
          cell -> ground.ramp(cell, tile.rising().get());
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          asDevice(new Portals(plot, kit)::tile);
      case VOID -> cell -> {};
    };
  }

  private Consumer<Cell> onGreen(Consumer<Cell> builder) {
    return cell -> {
      ground.green(cell);
      builder.accept(cell);
    };
  }

  /** A device finds the ground for itself. */
  private Consumer<Cell> asDevice(Consumer<Cell> builder) {
    return onGreen(
        cell -> {
          kit.layers().over(Plane.GROUND);
          builder.accept(cell);
        });
  }

  private void cup(Pose place) {
    furniture.cup(place);
    flags.add(furniture.flag("flag-" + (flags.size() + 1), place.position().onMap()));
  }

  /** A model takes a block's place, and may leave the ground under it bare. */
  private void block(Cell cell) {
    Optional<Art> model = plot.artOn(cell).filter(art -> art.kind() == Art.Kind.MODEL);
    Pose whole = plot.levels().standing(plot.hole().centreOf(cell), 0).scaled(plot.tile());
    woodwork.block(cell, kit.layersUnder(model, whole, false).matte().over(plot.levels().of(cell)));
    if (model.isPresent()) {
      ground.bare(cell);
    }
  }

  /** All other art lies on top of our tile. Neighbours differ in height, as they may overlap. */
  private void lay(Art art, Cell cell) {
    Tile tile = plot.tileAt(cell);
    if (tile == Tile.BLOCK && art.kind() == Art.Kind.MODEL) {
      return;
    }
    double level = tile == Tile.WATER ? plot.waterLevel() : 0;
    double top = tile == Tile.BLOCK ? plot.get(Constant.BLOCK_HEIGHT) + plot.film() : level;
    double lift = plot.film() * (4 + cell.column() % 2 + 2 * (cell.row() % 2)) / 8;
    kit.layersUnder(
        Optional.of(art),
        plot.levels().leaning(plot.hole().centreOf(cell), 0).raised(top + lift).scaled(plot.tile()),
        false);
  }
}

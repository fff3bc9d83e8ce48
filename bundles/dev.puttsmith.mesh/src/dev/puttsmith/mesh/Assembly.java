package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Constant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Says what each tile and device is built of. */
final class Assembly {
  private final Plot plot;
  private final Kit kit = new Kit();
  private final List<Part> flags = new ArrayList<>();
  private final Ground ground;
  private final Woodwork woodwork;
  private final Furniture furniture;

  Assembly(Plot plot) {
    this.plot = plot;
    ground = new Ground(plot, kit.layers());
    woodwork = new Woodwork(plot, kit);
    furniture = new Furniture(plot, kit.layers());
  }

  /** The hole in its own garden, or by itself, to stand on a site. */
  HoleModel model(boolean inGarden) {
    Hole hole = plot.hole();
    Rails rails = new Rails(plot);
    for (Cell cell : hole.map().cells()) {
      Tile tile = plot.tileAt(cell);
      builderOf(tile).accept(cell);
      if (tile != Tile.VOID) {
        rails.line(cell);
      }
      plot.artOn(cell).ifPresent(art -> lay(art, cell));
    }
    rails.build(kit.layers().matte());
    List<Part> pickups = new ArrayList<>();
    for (int i = 0; i < hole.devices().size(); i++) {
      pickups.addAll(hole.devices().get(i).accept(new Machines(plot, kit, i + 1)));
    }
    Setting around = inGarden ? setting() : new Setting(List.of(), plot.boundsWithFlag());
    List<Part> parts = kit.parts();
    parts.addAll(around.parts());
    return new HoleModel(
        parts,
        flags,
        pickups,
        plot.boundsWithFlag(),
        around.bounds(),
        plot.tile(),
        hole.theme(),
        Ball.of(hole.theme()));
  }

  /** A flat map stands on the toy lawn, and any other hole on a patch of hillside. */
  private Setting setting() {
    if (!plot.hole().land().equals(Land.NONE)) {
      return Setting.hillside(plot.hole());
    }
    Garden garden = new Garden(plot);
    return new Setting(garden.build(kit), garden.bounds());
  }

  private Consumer<Cell> builderOf(Tile tile) {
    return switch (tile) {
      case GREEN -> ground::green;
      case TEE -> onGreen(furniture::tee);
      case CUP -> onGreen(this::cup);
      case BLOCK -> this::block;
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          onGreen(cell -> woodwork.bank(cell, tile.corner().get()));
      case WATER -> ground::water;
      case SAND -> ground::sand;
      case BUMPER -> onGreen(new Bumpers(plot, kit)::tile);
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT ->
          cell -> ground.ramp(cell, tile.rising().get());
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          onGreen(new Portals(plot, kit)::tile);
      case VOID -> cell -> {};
    };
  }

  private Consumer<Cell> onGreen(Consumer<Cell> builder) {
    return cell -> {
      ground.green(cell);
      builder.accept(cell);
    };
  }

  private void cup(Cell cell) {
    furniture.cup(cell);
    flags.add(furniture.flag("flag-" + (flags.size() + 1), cell));
  }

  /** A model takes a block's place, and may leave the ground under it bare. */
  private void block(Cell cell) {
    Optional<Art> model = plot.artOn(cell).filter(art -> art.kind() == Art.Kind.MODEL);
    Pose whole = Pose.at(plot.centreOf(cell)).scaled(plot.tile());
    woodwork.block(cell, kit.layersUnder(model, whole, false).matte());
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
        Pose.at(plot.centreOf(cell)).raised(top + lift).scaled(plot.tile()),
        false);
  }
}

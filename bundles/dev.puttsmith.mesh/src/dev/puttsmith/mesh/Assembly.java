package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Says what each tile and device is built of. */
final class Assembly {
  private final Plot plot;
  private final Layers layers = new Layers();
  private final List<Part> moving = new ArrayList<>();
  private final List<Part> flags = new ArrayList<>();
  private final Ground ground;
  private final Woodwork woodwork;
  private final Furniture furniture;

  Assembly(Plot plot) {
    this.plot = plot;
    ground = new Ground(plot, layers);
    woodwork = new Woodwork(plot, layers.matte());
    furniture = new Furniture(plot, layers);
  }

  HoleModel model() {
    for (Cell cell : plot.hole().map().cells()) {
      Tile tile = plot.tileAt(cell);
      builderOf(tile).accept(cell);
      if (tile != Tile.VOID) {
        woodwork.rails(cell);
      }
    }
    List<Device> devices = plot.hole().devices();
    for (int i = 0; i < devices.size(); i++) {
      moving.addAll(devices.get(i).accept(new Machines(plot, layers, i + 1)));
    }
    Garden garden = new Garden(plot);
    List<Part> parts = layers.parts();
    parts.addAll(moving);
    parts.addAll(garden.parts());
    return new HoleModel(
        parts,
        flags,
        List.of(),
        plot.boundsWithFlag(),
        garden.bounds(),
        plot.tile(),
        plot.hole().theme(),
        Ball.of(plot.hole().theme()));
  }

  private Consumer<Cell> builderOf(Tile tile) {
    return switch (tile) {
      case GREEN -> ground::green;
      case TEE -> onGreen(furniture::tee);
      case CUP -> onGreen(this::cup);
      case BLOCK, BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          woodwork::block;
      case WATER -> ground::water;
      case SAND -> ground::sand;
      case BUMPER -> onGreen(furniture::bumper);
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT ->
          cell -> ground.ramp(cell, tile.rising().get());
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER -> onGreen(this::portal);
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

  private void portal(Cell cell) {
    moving.add(furniture.portal("portal-" + cell.column() + "-" + cell.row(), cell));
  }
}

package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Builds holes and performs gestures for the tests. */
final class PlanTestSupport {
  private PlanTestSupport() {}

  static Hole hole(String rows, Device... devices) {
    return Hole.of("Test", TileMap.of(rows)).withDevices(List.of(devices));
  }

  static Gate gate(double x, double y) {
    return new Gate(new Point(x, y), 1, 1, 2, 0.5, 0);
  }

  static String rowsOf(EditDraft draft) {
    return String.join(" ", draft.hole().map().rows());
  }

  static PlanPointer at(double x, double y) {
    return new PlanPointer(new Point(x, y), false, true);
  }

  /** Presses at the first place, moves through the others and lets go at the last. */
  static EditDraft drag(PaletteState palette, Hole hole, PlanSelection choice, PlanPointer... way) {
    PlanGesture gesture = PlanGesture.begin(palette, hole, choice, way[0]).orElseThrow();
    Arrays.stream(way).forEach(gesture::to);
    return gesture.releasedAt(way[way.length - 1]);
  }

  /** A map of any tiles, with up to three gates at any angle. */
  static Hole random(Random random) {
    CellArea size = new CellArea(0, 0, 1 + random.nextInt(9), 1 + random.nextInt(9));
    Tile[] tiles = Tile.values();
    TileMap map = MapEditBuffer.buildMap(size, cell -> tiles[random.nextInt(tiles.length)].glyph());
    List<Device> gates = new ArrayList<>();
    for (int count = random.nextInt(4); count > 0; count--) {
      Point at =
          new Point(
              random.nextInt(10 * size.width() - 9) / 10.0,
              random.nextInt(10 * size.height() - 9) / 10.0);
      gates.add(new Gate(at, 1.3, 1.6, 2, 0.8, random.nextInt(360)));
    }
    return Hole.of("Random", map).withDevices(gates);
  }
}

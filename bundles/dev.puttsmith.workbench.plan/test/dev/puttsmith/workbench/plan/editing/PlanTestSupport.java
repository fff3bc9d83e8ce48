package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.grips.DevicePlacement;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.plan.grips.SnapTarget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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
    return new PlanPointer(new Point(x, y), false, true, false);
  }

  /** Presses at the first place, moves through the others and lets go at the last. */
  static EditDraft drag(PaletteState palette, Hole hole, PlanPointer... way) {
    PlanPointer last = way[way.length - 1];
    if (palette.brushes()) {
      BrushStroke stroke = new BrushStroke(palette, hole, way[0].cell());
      Arrays.stream(way).forEach(stroke::to);
      return stroke.to(last);
    }
    Device device = palette.stamp().device();
    Point start = snapped(way[0], DevicePlacement.snapTargetOf(device, hole, Optional.empty()));
    Point end = snapped(last, DevicePlacement.snapTargetOf(device, hole, Optional.of(start)));
    return new DevicePlacement(palette, hole, way[0], start).to(last, end);
  }

  /** Takes a grip to the pointer. */
  static <T> T pull(Grip<T> grip, PlanPointer to) {
    Point place = grip.snapTarget().map(target -> snapped(to, target)).orElse(to.place());
    return grip.pull().apply(place, to).thing();
  }

  private static Point snapped(PlanPointer pointer, SnapTarget target) {
    double step = pointer.fine() ? PlanPointer.FINE : PlanPointer.HALF_TILE;
    return pointer.snap() ? target.nearestTo(pointer.place(), step) : pointer.place();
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

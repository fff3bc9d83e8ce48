package dev.puttsmith.drawing;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Mound;
import java.util.List;

/**
 * A device from above, in tiles.
 *
 * @param body where it can be taken hold of
 */
public record DeviceDrawing(List<PlanShape> shapes, Footprint body) {
  /**
   * Devices are drawn from the least to the greatest of these: areas, mounds, all that stands on
   * them, and entities.
   */
  public static int layerOf(Device device) {
    if (device instanceof Area area) {
      return area.standsOnTheGround() ? 2 : 0;
    }
    return device instanceof Mound ? 1 : device instanceof Entity ? 3 : 2;
  }

  public static DeviceDrawing of(Device device, Hole hole, ColourTable colours) {
    return device.accept(new DeviceShapes(hole, colours));
  }
}

package dev.puttsmith.drawing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import java.util.List;

/**
 * A device from above, in tiles.
 *
 * @param body where it can be taken hold of
 */
public record DeviceDrawing(List<PlanShape> shapes, Footprint body) {
  public static DeviceDrawing of(Device device, Hole hole, ColourTable colours) {
    return device.accept(new DeviceShapes(hole, colours));
  }
}

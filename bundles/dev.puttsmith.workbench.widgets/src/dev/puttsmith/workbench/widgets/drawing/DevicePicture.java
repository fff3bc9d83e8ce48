package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;

/** A device from above, in the pixels of a map whose top left corner is at the origin. */
public interface DevicePicture extends MapPicture {
  /** The picture of a device on a hole whose tiles are so many pixels wide. */
  static DevicePicture of(Device device, Hole hole, int size) {
    return device.accept(new DevicePictureFactory(hole, size));
  }

  /** Whether a place, in tiles, is on the device itself. */
  boolean covers(Point place);
}

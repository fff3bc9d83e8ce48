package dev.puttsmith.workbench.drawing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;

/** A device from above, in the pixels of a map whose top left corner is at the origin. */
public interface DevicePicture {
  /** The picture of a device on a hole whose tiles are so many pixels wide. */
  static DevicePicture of(Device device, Hole hole, int size) {
    return device.accept(
        new Device.Visitor<DevicePicture>() {
          @Override
          public DevicePicture gate(Gate gate) {
            return new GatePicture(gate, gate.fixtureOn(hole).thickness() / hole.scale(), size);
          }
        });
  }

  /** All that it paints on. */
  Rectangle bounds();

  /** Whether a place, in tiles, is on the device or in what it sweeps. */
  boolean covers(Point place);

  void paint(Graphics graphics);
}

package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;

/** A device on a square of green, for a palette. */
public final class DeviceIcon {
  private static final Hole GREEN = Hole.of("", TileMap.of("."));

  private DeviceIcon() {}

  /** As large as fits, but no larger than on one tile. The caller disposes of it. */
  public static Image of(Device device, int side) {
    return new Image(
        Display.getCurrent(), (gc, width, height) -> paint(gc, device, width), side, side);
  }

  private static void paint(GC gc, Device device, int side) {
    Bounds box = device.footprintOn(GREEN).bounds();
    int size = (int) Math.max(1, side / Math.max(0.9, 1.15 * Math.max(box.width(), box.height())));
    gc.setBackground(new Color(TileColours.of(Tile.GREEN)));
    gc.fillRectangle(0, 0, side, side);
    SWTGraphics graphics = new SWTGraphics(gc);
    PlanShape.centre(graphics, box, size, side, side);
    DevicePicture.of(device, GREEN, size).paint(graphics);
    graphics.dispose();
  }
}

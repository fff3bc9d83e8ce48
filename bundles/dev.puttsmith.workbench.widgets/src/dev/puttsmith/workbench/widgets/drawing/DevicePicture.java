package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.DeviceDrawing;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;

/**
 * A device from above, in the pixels of a map whose top left corner is at the origin.
 *
 * @param size the side of a tile in pixels
 */
public record DevicePicture(DeviceDrawing drawing, int size) implements MapPicture {
  /** However thin it is, it can be taken from so many pixels away. */
  private static final double GRASP = 4;

  public static DevicePicture of(Device device, Hole hole, int size) {
    return new DevicePicture(
        DeviceDrawing.of(device, hole, ColourTable.forScreen(hole.theme())), size);
  }

  /** Whether a place, in tiles, is on the device itself. */
  public boolean covers(Point place) {
    return drawing.body().distanceTo(place) <= Math.min(0.3, GRASP / size);
  }

  @Override
  public Rectangle bounds() {
    Bounds all = PlanShape.boundsOf(drawing.shapes()).orElseThrow().with(drawing.body().bounds());
    return Draw2dPainter.pixels(all, size).expand(3, 3);
  }

  @Override
  public void paint(Graphics graphics) {
    Draw2dPainter.paint(graphics, size, painter -> painter.paint(drawing.shapes()));
  }
}

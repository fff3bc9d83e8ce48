package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/** The line in which mirror painting reflects. */
record MirrorAxisPicture(Rectangle map, boolean upright, Color colour) implements MapPicture {
  private static final int OVERHANG = 10;

  @Override
  public Rectangle bounds() {
    var middle = map.getCenter();
    return upright
        ? new Rectangle(middle.x - 1, map.y - OVERHANG, 2, map.height + 2 * OVERHANG)
        : new Rectangle(map.x - OVERHANG, middle.y - 1, map.width + 2 * OVERHANG, 2);
  }

  @Override
  public void paint(Graphics graphics) {
    Rectangle line = bounds();
    graphics.setBackgroundColor(colour);
    for (int along = 0; along < Math.max(line.width, line.height); along += 10) {
      graphics.fillRectangle(
          upright
              ? new Rectangle(line.x, line.y + along, 2, 6)
              : new Rectangle(line.x + along, line.y, 6, 2));
    }
  }
}

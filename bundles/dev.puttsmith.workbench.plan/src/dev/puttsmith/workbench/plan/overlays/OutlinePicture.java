package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/** A frame that shows on any tile, because it has a light line inside a coloured one. */
record OutlinePicture(Rectangle box, Color colour, boolean tinted) implements MapPicture {
  private static final Color LIGHT = TileColours.colour(0xffffff);

  @Override
  public Rectangle bounds() {
    return box.getExpanded(2, 2);
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.setLineWidth(1);
    graphics.setForegroundColor(LIGHT);
    graphics.drawRectangle(box.x + 1, box.y + 1, box.width - 3, box.height - 3);
    graphics.setForegroundColor(colour);
    graphics.drawRectangle(box.x, box.y, box.width - 1, box.height - 1);
    if (tinted) {
      graphics.drawRectangle(box.x - 1, box.y - 1, box.width + 1, box.height + 1);
      graphics.setBackgroundColor(colour);
      graphics.setAlpha(48);
      graphics.fillRectangle(box);
    }
  }
}

package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/** Hatches the cells that a piece keeps free of scattered devices. */
record ClearingPicture(Rectangle box) implements MapPicture {
  private static final Color CHALK = TileColours.colour(0xffffff);
  private static final int PITCH = 8;

  @Override
  public Rectangle bounds() {
    return box;
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.setForegroundColor(CHALK);
    graphics.setLineWidth(1);
    graphics.setAlpha(110);
    for (int along = PITCH; along < box.width + box.height; along += PITCH) {
      graphics.drawLine(box.x + along, box.y, box.x, box.y + along);
    }
    graphics.setAlpha(240);
    graphics.setLineStyle(SWT.LINE_DASH);
    graphics.drawRectangle(box.x + 1, box.y + 1, box.width - 3, box.height - 3);
  }
}

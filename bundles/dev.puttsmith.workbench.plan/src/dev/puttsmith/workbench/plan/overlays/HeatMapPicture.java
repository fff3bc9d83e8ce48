package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;

/** The heat map at one zoom. */
public record HeatMapPicture(HeatMapImage heat, boolean outdated, PixelGrid grid)
    implements MapPicture {
  @Override
  public Rectangle bounds() {
    Point corner = heat.corner();
    int x = grid.pixel(corner.x());
    int y = grid.pixel(corner.y());
    return new Rectangle(
        x,
        y,
        Math.max(1, grid.pixel(corner.x() + heat.pixels().width * heat.side()) - x),
        Math.max(1, grid.pixel(corner.y() + heat.pixels().height * heat.side()) - y));
  }

  @Override
  public void paint(Graphics graphics) {
    Image image = new Image(Display.getCurrent(), heat.pixels());
    graphics.setAlpha(ParOverlayPicture.opacity(outdated));
    graphics.setInterpolation(SWT.NONE);
    graphics.drawImage(image, new Rectangle(image.getBounds()), bounds());
    image.dispose();
  }
}

package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import java.util.List;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;

/** A dot wherever a tester's ball stopped. Where many did, the dots add up to a solid patch. */
record LieDotsPicture(List<Point> lies, PixelGrid grid) implements MapPicture {
  private static final int RADIUS = 4;

  @Override
  public Rectangle bounds() {
    return grid.around(lies, RADIUS + 2);
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.setAntialias(SWT.ON);
    graphics.setAlpha(190);
    graphics.setBackgroundColor(ParOverlayData.TESTER);
    lies.forEach(lie -> graphics.fillOval(grid.around(lie, RADIUS)));
  }
}

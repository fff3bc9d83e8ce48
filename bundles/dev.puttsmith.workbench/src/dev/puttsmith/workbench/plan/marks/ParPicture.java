package dev.puttsmith.workbench.plan.marks;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.drawing.Picture;
import java.util.stream.Stream;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;

/**
 * A sketch's routes and traps at one zoom.
 *
 * @param outdated whether the hole has been edited since, so that it fades until the next report
 */
public record ParPicture(ParSketch sketch, boolean outdated, Grid grid) implements Picture {
  private static final int CROSS = 3;

  static int opacity(boolean outdated) {
    return outdated ? 110 : 255;
  }

  @Override
  public Rectangle bounds() {
    return Stream.concat(sketch.best().stream(), sketch.regular().stream())
        .map(track -> track.boundsOn(grid))
        .reduce(grid.around(sketch.traps(), CROSS + 2), Rectangle::getUnion);
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.setAlpha(opacity(outdated));
    graphics.setAntialias(SWT.ON);
    Rectangle clip = graphics.getClip(new Rectangle()).expand(2, 2);
    graphics.setForegroundColor(ParSketch.TRAP);
    graphics.setLineWidth(2);
    for (Point trap : sketch.traps()) {
      Rectangle cross = grid.around(trap, CROSS);
      if (cross.intersects(clip)) {
        graphics.drawLine(cross.x, cross.y, cross.right(), cross.bottom());
        graphics.drawLine(cross.x, cross.bottom(), cross.right(), cross.y);
      }
    }
    sketch
        .regular()
        .ifPresent(track -> track.paint(graphics, grid, ParSketch.REGULAR, SWT.LINE_DASH));
    sketch.best().ifPresent(track -> track.paint(graphics, grid, ParSketch.BEST, SWT.LINE_SOLID));
  }
}

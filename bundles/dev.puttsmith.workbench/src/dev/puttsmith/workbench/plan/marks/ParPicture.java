package dev.puttsmith.workbench.plan.marks;

import org.eclipse.draw2d.Graphics;
import dev.puttsmith.workbench.drawing.Picture;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import java.util.Optional;
import dev.puttsmith.physics.Point;
import java.util.stream.Stream;

/**
 * A sketch at one zoom.
 *
 * @param outdated whether the hole has been edited since, so that it fades until the next report
 */
public record ParPicture(ParSketch sketch, boolean outdated, Grid grid) implements Picture {
  private static final int CROSS = 3;

  @Override
  public Rectangle bounds() {
    return Stream.of(
            sketch.heat().map(heat -> heat.boundsOn(grid)),
            sketch.best().map(track -> track.boundsOn(grid)),
            sketch.regular().map(track -> track.boundsOn(grid)))
        .flatMap(Optional::stream)
        .reduce(grid.around(sketch.traps(), CROSS + 2), Rectangle::getUnion);
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.setAlpha(outdated ? 90 : 255);
    sketch.heat().ifPresent(heat -> heat.paint(graphics, grid));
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
    sketch.regular().ifPresent(track -> track.paint(graphics, grid, ParSketch.REGULAR, SWT.LINE_DASH));
    sketch.best().ifPresent(track -> track.paint(graphics, grid, ParSketch.BEST, SWT.LINE_SOLID));
  }
}

package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import java.util.stream.Stream;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;

/**
 * The routes and traps of a {@link ParOverlayData} at one zoom.
 *
 * @param outdated whether the hole has been edited since, so that it fades until the next report
 */
record ParOverlayPicture(ParOverlayData sketch, boolean outdated, PixelGrid grid)
    implements MapPicture {
  private static final int TINT = 90;

  static int opacity(boolean outdated) {
    return outdated ? 110 : 255;
  }

  @Override
  public Rectangle bounds() {
    Stream<Rectangle> tracks =
        Stream.of(sketch.best().stream(), sketch.forgiving().stream(), sketch.skips().stream())
            .flatMap(some -> some)
            .map(track -> track.boundsOn(grid));
    return Stream.concat(
            tracks, sketch.traps().stream().map(cell -> grid.boundsOf(CellArea.of(cell))))
        .reduce(Rectangle::getUnion)
        .orElseGet(Rectangle::new);
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.setAntialias(SWT.ON);
    paintTraps(graphics);
    graphics.setAlpha(opacity(outdated));
    sketch.skips().forEach(track -> track.paint(graphics, grid, ParOverlayData.SKIP, SWT.LINE_DOT));
    sketch
        .forgiving()
        .ifPresent(track -> track.paint(graphics, grid, ParOverlayData.FORGIVING, SWT.LINE_DASH));
    sketch
        .best()
        .ifPresent(track -> track.paint(graphics, grid, ParOverlayData.BEST, SWT.LINE_SOLID));
  }

  private void paintTraps(Graphics graphics) {
    Rectangle clip = graphics.getClip(new Rectangle());
    graphics.setForegroundColor(ParOverlayData.TRAP);
    graphics.setBackgroundColor(ParOverlayData.TRAP);
    graphics.setLineWidth(Math.max(1, grid.size() / 10));
    int inset = 3 * grid.size() / 10;
    for (Cell trap : sketch.traps()) {
      Rectangle cell = grid.boundsOf(CellArea.of(trap));
      if (cell.intersects(clip)) {
        graphics.setAlpha(TINT * opacity(outdated) / 255);
        graphics.fillRectangle(cell);
        graphics.setAlpha(opacity(outdated));
        Rectangle cross = cell.getCopy().shrink(inset, inset);
        graphics.drawLine(cross.x, cross.y, cross.right(), cross.bottom());
        graphics.drawLine(cross.x, cross.bottom(), cross.right(), cross.y);
      }
    }
  }
}

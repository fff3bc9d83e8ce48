package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.HoleChanges;
import dev.puttsmith.workbench.widgets.drawing.MapPainter;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/** The parts of a hole that a suggestion would change, as they would be. */
public record SuggestionGhostPicture(
    Hole wanted, List<Rectangle> changes, Supplier<TileImageCache> pictures) implements MapPicture {
  private static final Color FRAME = TileColours.colour(0x9b5de5);

  public static SuggestionGhostPicture of(Hole wanted, HoleViewer viewer) {
    PixelGrid grid = viewer.zoomController().grid();
    return new SuggestionGhostPicture(
        wanted,
        HoleChanges.between(viewer.context().hole(), wanted).stream().map(grid::boundsOf).toList(),
        viewer::tileImages);
  }

  @Override
  public Rectangle bounds() {
    return changes.stream()
        .map(box -> box.getExpanded(2, 2))
        .reduce(Rectangle::union)
        .orElseGet(Rectangle::new);
  }

  @Override
  public void paint(Graphics graphics) {
    for (Rectangle box : changes) {
      graphics.pushState();
      graphics.clipRect(box);
      new MapPainter(pictures.get()).paint(graphics, wanted);
      graphics.popState();
      graphics.pushState();
      new OutlinePicture(box, FRAME, true).paint(graphics);
      graphics.popState();
    }
  }
}

package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.draw2d.IFigure;

/** Shows what cannot be selected or dragged by itself. */
public final class BackdropEditPart extends ElementEditPart<BackdropEditPart.Backdrop> {
  /** Some artwork, with any pictures that lie directly on it. */
  public record Backdrop(LandArtwork artwork, List<? extends MapPicture> overlays) {}

  @Override
  protected IFigure createFigure() {
    return new PictureLayer();
  }

  @Override
  protected void refreshVisuals() {
    List<MapPicture> pictures = new ArrayList<>(element().overlays());
    pictures.add(0, element().artwork().pictureAt(grid().size()));
    ((PictureLayer) getFigure()).show(pictures);
  }
}

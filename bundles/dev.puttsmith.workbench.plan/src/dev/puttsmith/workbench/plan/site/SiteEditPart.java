package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.Game;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.workbench.plan.view.LastResultCache;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.plan.view.ZoomController;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;

/** The site view's top edit part. The model of each child is a {@link SiteItem}. */
final class SiteEditPart extends AbstractGraphicalEditPart {
  private record Lawn(Optional<Bounds> site, Theme theme) {}

  private final SiteEditContext editContext;
  private final ZoomController zoomController;
  private final PictureFigure lawn = new PictureFigure();
  private final FreeformLayer plots = new FreeformLayer();
  private final LastResultCache<Lawn, LandArtwork> lawns =
      new LastResultCache<>(shown -> LandArtwork.lawnOf(shown.site, shown.theme));

  SiteEditPart(SiteEditContext editContext, ZoomController zoomController) {
    this.editContext = editContext;
    this.zoomController = zoomController;
  }

  @Override
  public void refresh() {
    super.refresh();
    List<?> parts = getChildren();
    parts.forEach(part -> ((EditPart) part).refresh());
    Optional<SiteItem> chosen = editContext.selected().filter(any -> editContext.editable());
    List<?> wanted =
        parts.stream()
            .filter(part -> chosen.filter(((EditPart) part).getModel()::equals).isPresent())
            .toList();
    List<?> selected = getViewer().getSelectedEditParts();
    if (isActive() && !wanted.equals(selected.stream().filter(part -> part != this).toList())) {
      getViewer().deselectAll();
      wanted.forEach(part -> getViewer().select((EditPart) part));
    }
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new SiteDragTracker(
        editContext, zoomController, Optional.empty(), press -> Optional.empty());
  }

  @Override
  public IFigure getContentPane() {
    return plots;
  }

  @Override
  protected IFigure createFigure() {
    FreeformLayer layers = new FreeformLayer();
    layers.add(lawn);
    layers.add(plots);
    return layers;
  }

  @Override
  protected void createEditPolicies() {
    // The site itself has no handles.
  }

  @Override
  protected List<SiteItem> getModelChildren() {
    return editContext.shown().map(SiteArrangement::items).orElse(List.of());
  }

  @Override
  protected void refreshVisuals() {
    lawn.show(
        lawns
            .of(
                editContext
                    .shown()
                    .map(SiteEditPart::lawnOf)
                    .orElse(new Lawn(Optional.empty(), Theme.TOY)))
            .pictureAt(zoomController.grid().size()));
  }

  private static Lawn lawnOf(SiteArrangement arrangement) {
    return new Lawn(
        Optional.of(arrangement.site().bounds()), Game.of(arrangement.course()).theme());
  }
}

package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.view.LastResultCache;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.plan.view.ZoomController;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.eclipse.swt.graphics.Color;

/** The site view's top edit part. The model of each child is a {@link SiteItem}. */
final class SiteEditPart extends AbstractGraphicalEditPart {
  private static final Color LAWN = TileColours.colour(0xd9e8c4);
  private static final Color FENCE = TileColours.colour(0x7a8794);

  private final SiteEditContext editContext;
  private final ZoomController zoomController;
  private final PictureFigure lawn = new PictureFigure();
  private final FreeformLayer plots = new FreeformLayer();
  private final LastResultCache<Optional<Bounds>, LandArtwork> lawns =
      new LastResultCache<>(SiteEditPart::lawnOf);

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
            .of(editContext.shown().map(arrangement -> arrangement.site().bounds()))
            .pictureAt(zoomController.grid().size()));
  }

  private static LandArtwork lawnOf(Optional<Bounds> site) {
    List<List<Point>> fence =
        site.stream()
            .map(box -> new Point(0, 0).oblong(0, -box.height(), 0, 0, box.width()))
            .toList();
    LandArtwork outline = LandArtwork.outlines(fence, FENCE, 1);
    return fence.isEmpty() ? outline : LandArtwork.patch(fence.get(0), LAWN).withOnTop(outline);
  }
}

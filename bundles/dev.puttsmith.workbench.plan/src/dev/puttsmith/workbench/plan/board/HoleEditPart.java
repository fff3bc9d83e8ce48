package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.view.LastResultCache;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.plan.view.PictureLayer;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;

/**
 * The plan's top edit part. Its model is a {@link HoleId}, and those of its children are landmarks,
 * and indices of devices.
 */
final class HoleEditPart extends AbstractGraphicalEditPart {
  private final PlanController controller;
  private final MapFigure tiles = new MapFigure();
  private final PictureFigure garden = new PictureFigure();
  private final PictureFigure lanes = new PictureFigure();
  private final PictureLayer ground = new PictureLayer();
  private final FreeformLayer devices = new FreeformLayer();
  private final MapResizeEditPolicy edges = new MapResizeEditPolicy();
  private final LastResultCache<Hole, Scenery> scenery = new LastResultCache<>(Scenery::of);
  private Optional<EditDraft> draft = Optional.empty();

  private record Scenery(Fairway fairway, LandArtwork garden, LandArtwork ground) {
    static Scenery of(Hole hole) {
      Fairway fairway = hole.fairway();
      return new Scenery(fairway, LandArtwork.gardenOf(hole), LandArtwork.groundOf(hole, fairway));
    }
  }

  HoleEditPart(PlanController controller) {
    this.controller = controller;
  }

  PlanController controller() {
    return controller;
  }

  /** As it is to be seen. A map that is being resized stays as it is under the new frame. */
  Hole hole() {
    return draft
        .filter(shown -> shown.frame().isEmpty())
        .map(EditDraft::hole)
        .orElse(controller.hole());
  }

  Fairway fairway() {
    return scenery().fairway();
  }

  /** Without land it does not depend on the map, and so a brush does not repaint it. */
  private Scenery scenery() {
    return scenery.of(hole().land().equals(Land.NONE) ? PlanController.NO_HOLE : hole());
  }

  PlanSelection selection() {
    return draft.flatMap(EditDraft::choice).orElseGet(controller.editContext()::planSelection);
  }

  void preview(Optional<EditDraft> next) {
    draft = next;
    refresh();
  }

  @Override
  public void refresh() {
    super.refresh();
    List<?> parts = getChildren();
    parts.forEach(part -> ((EditPart) part).refresh());
    Object chosen = chosenModel().orElse(this);
    List<?> selected =
        parts.stream().filter(part -> ((EditPart) part).getModel().equals(chosen)).toList();
    if (isActive() && !selected.equals(selectedChildren())) {
      getViewer().deselectAll();
      selected.forEach(part -> getViewer().select((EditPart) part));
    }
  }

  /** What has handles: they would be in the way of a brush. */
  private Optional<Object> chosenModel() {
    if (controller.grabsDevices() && selection().device().isPresent()) {
      return Optional.of(selection().device().getAsInt());
    }
    PaletteState palette = controller.editContext().palette();
    return selection()
        .landmark()
        .filter(
            landmark ->
                controller.editContext().editable().isPresent()
                    && (palette.grabs(landmark) || palette.tool() == ToolKind.SELECT))
        .map(Object.class::cast);
  }

  private List<?> selectedChildren() {
    List<?> selected = getViewer().getSelectedEditParts();
    return selected.stream().filter(part -> part != this).toList();
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new GestureTracker(controller, controller::gestureAt);
  }

  @Override
  public IFigure getContentPane() {
    return devices;
  }

  @Override
  protected IFigure createFigure() {
    FreeformLayer layers = new FreeformLayer();
    layers.add(garden);
    layers.add(tiles);
    layers.add(lanes);
    layers.add(ground);
    layers.add(devices);
    return layers;
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.PRIMARY_DRAG_ROLE, new DraftEditPolicy());
    installEditPolicy(EditPolicy.LAYOUT_ROLE, edges);
  }

  @Override
  protected List<Object> getModelChildren() {
    return Stream.<Object>concat(
            LandElement.allOf(hole().land()).stream(),
            IntStream.range(0, hole().devices().size()).boxed())
        .toList();
  }

  @Override
  protected void refreshVisuals() {
    tiles.show(hole().map(), controller.pictures());
    garden.show(scenery().garden().pictureAt(controller.zoomController().grid().size()));
    lanes.show(scenery().ground().pictureAt(controller.zoomController().grid().size()));
    tiles.setCursor(
        controller.editContext().palette().tool() == ToolKind.SELECT ? null : Cursors.CROSS);
    ground.show(controller.checkOverlay().heatPictures(controller.zoomController().grid()));
    edges.refresh();
  }
}

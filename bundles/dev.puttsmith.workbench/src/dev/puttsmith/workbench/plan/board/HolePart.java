package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.workbench.drawing.Artwork;
import dev.puttsmith.workbench.plan.editing.Choice;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Kit;
import dev.puttsmith.workbench.plan.view.Memo;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.plan.view.PictureLayer;
import dev.puttsmith.workbench.session.Landmark;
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

/** The plan's top edit part. Its model is a {@link HoleId}, and those of its children are landmarks, and indices of devices. */
final class HolePart extends AbstractGraphicalEditPart {
  private final Board board;
  private final MapFigure tiles = new MapFigure();
  private final PictureFigure garden = new PictureFigure();
  private final PictureFigure lanes = new PictureFigure();
  private final PictureLayer ground = new PictureLayer();
  private final FreeformLayer devices = new FreeformLayer();
  private final EdgePolicy edges = new EdgePolicy();
  private final Memo<Hole, Scenery> scenery = new Memo<>(Scenery::of);
  private Optional<Draft> draft = Optional.empty();

  private record Scenery(Fairway fairway, Artwork garden, Artwork ground) {
    static Scenery of(Hole hole) {
      Fairway fairway = hole.fairway();
      return new Scenery(fairway, Artwork.gardenOf(hole), Artwork.groundOf(hole, fairway));
    }
  }

  HolePart(Board board) {
    this.board = board;
  }

  Board board() {
    return board;
  }

  /** As it is to be seen. A map that is being resized stays as it is under the new frame. */
  Hole hole() {
    return draft.filter(shown -> shown.frame().isEmpty()).map(Draft::hole).orElse(board.hole());
  }

  Fairway fairway() {
    return scenery().fairway();
  }

  /** Without land it does not depend on the map, and so a brush does not repaint it. */
  private Scenery scenery() {
    return scenery.of(hole().land().equals(Land.NONE) ? Board.NO_HOLE : hole());
  }

  Choice choice() {
    return draft.flatMap(Draft::choice).orElseGet(board.sheet()::choice);
  }

  void preview(Optional<Draft> next) {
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
    if (board.holdsDevices() && choice().device().isPresent()) {
      return Optional.of(choice().device().getAsInt());
    }
    Kit kit = board.sheet().kit();
    return choice()
        .landmark()
        .filter(
            landmark ->
                board.sheet().editable().isPresent()
                    && (kit.holds(landmark) || kit.instrument() == Instrument.SELECT))
        .map(Object.class::cast);
  }

  private List<?> selectedChildren() {
    List<?> selected = getViewer().getSelectedEditParts();
    return selected.stream().filter(part -> part != this).toList();
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new GestureTracker(board, board::gestureAt);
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
    installEditPolicy(EditPolicy.PRIMARY_DRAG_ROLE, new DraftPolicy());
    installEditPolicy(EditPolicy.LAYOUT_ROLE, edges);
  }

  @Override
  protected List<Object> getModelChildren() {
    return Stream.<Object>concat(
            Landmark.allOf(hole().land()).stream(),
            IntStream.range(0, hole().devices().size()).boxed())
        .toList();
  }

  @Override
  protected void refreshVisuals() {
    tiles.show(hole().map(), board.pictures());
    garden.show(scenery().garden().at(board.lens().grid().size()));
    lanes.show(scenery().ground().at(board.lens().grid().size()));
    tiles.setCursor(board.sheet().kit().instrument() == Instrument.SELECT ? null : Cursors.CROSS);
    ground.show(board.findings().ground(board.lens().grid()));
    edges.refresh();
  }
}

package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.plan.editing.Choice;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Instrument;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;

/** The hole. Its model is a {@link HoleId}, and those of its children are indices of devices. */
final class HolePart extends AbstractGraphicalEditPart {
  private final Board board;
  private final MapFigure tiles = new MapFigure();
  private final PictureLayer ground = new PictureLayer();
  private final FreeformLayer devices = new FreeformLayer();
  private final EdgePolicy edges = new EdgePolicy();
  private Optional<Draft> draft = Optional.empty();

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
    OptionalInt chosen = board.holdsDevices() ? choice().device() : OptionalInt.empty();
    List<?> selected = chosen.stream().filter(i -> i < parts.size()).mapToObj(parts::get).toList();
    if (isActive() && !selected.equals(selectedDevices())) {
      getViewer().deselectAll();
      selected.forEach(part -> getViewer().select((EditPart) part));
    }
  }

  private List<?> selectedDevices() {
    List<?> selected = getViewer().getSelectedEditParts();
    return selected.stream().filter(DevicePart.class::isInstance).toList();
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
    layers.add(tiles);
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
  protected List<Integer> getModelChildren() {
    return IntStream.range(0, hole().devices().size()).boxed().toList();
  }

  @Override
  protected void refreshVisuals() {
    tiles.show(hole().map(), board.pictures());
    tiles.setCursor(board.sheet().kit().instrument() == Instrument.SELECT ? null : Cursors.CROSS);
    ground.show(board.findings().ground(board.lens().grid()));
    edges.refresh();
  }
}

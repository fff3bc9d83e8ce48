package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.grips.Grip;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.requests.LocationRequest;
import org.eclipse.gef.tools.SimpleDragTracker;

/**
 * Selects a part at the press, and then pulls a grip of it as far as the mouse moves. GEF's tracker
 * for moves would take Ctrl for a copy, and knows a part only by its box of whole pixels.
 */
final class GripTracker extends SimpleDragTracker {
  private final GrippableEditPart<?> part;
  private final DiagramViewer viewer;
  private final String type;
  private final Function<Point, Optional<? extends Grip<?>>> grips;
  private Optional<? extends Grip<?>> grip = Optional.empty();

  /** In tiles, because the view may scroll during the drag. */
  private Point press;

  private boolean isSecondPress;
  private boolean toggled;

  GripTracker(
      GrippableEditPart<?> part, String type, Function<Point, Optional<? extends Grip<?>>> grips) {
    this.part = part;
    this.type = type;
    this.grips = grips;
    viewer = part.getViewer();
  }

  @Override
  protected String getCommandName() {
    return type;
  }

  @Override
  protected List<EditPart> createOperationSet() {
    return List.of(part);
  }

  @Override
  protected Request createSourceRequest() {
    GripRequest request = new GripRequest(type, grip.orElseThrow());
    request.setEditParts(part);
    return request;
  }

  @Override
  protected void updateSourceRequest() {
    GripRequest request = (GripRequest) getSourceRequest();
    PlanPointer pointer = viewer.pointerOf(getCurrentInput());
    Point wanted =
        request.grip().at().plus(pointer.place().x() - press.x(), pointer.place().y() - press.y());
    request.setLocation(getLocation());
    request.pullTo(
        request
            .grip()
            .snapTarget()
            .filter(any -> pointer.snap())
            .map(target -> PlaceSnapper.snap(viewer, request, target, wanted))
            .orElse(wanted),
        pointer);
  }

  @Override
  protected Command getCommand() {
    return part.getCommand(getSourceRequest());
  }

  @Override
  protected boolean handleButtonDown(int button) {
    if (button == 1 && isInState(STATE_INITIAL)) {
      press = viewer.pointerOf(getCurrentInput()).place();
      toggled =
          type.equals(REQ_MOVE) && getCurrentInput().isShiftKeyDown() && part.toggleSelected();
      grip = toggled ? Optional.empty() : grips.apply(press);
      if (!toggled && part.getSelected() == EditPart.SELECTED_NONE) {
        viewer.select(part);
      }
    }
    return super.handleButtonDown(button);
  }

  /** Far out, GEF's few pixels of slack would be more than a cell. */
  @Override
  protected boolean movedPastThreshold() {
    int moved = Math.max(Math.abs(getDragMoveDelta().width), Math.abs(getDragMoveDelta().height));
    return grip.isPresent()
        && (super.movedPastThreshold()
            || isInState(STATE_DRAG_IN_PROGRESS)
            || 2 * moved >= viewer.zoomController().grid().size());
  }

  @Override
  protected boolean handleButtonUp(int button) {
    if (stateTransition(STATE_DRAG, STATE_TERMINAL) && !toggled) {
      perform(isSecondPress ? REQ_OPEN : REQ_SELECTION);
    }
    return super.handleButtonUp(button);
  }

  /** A quick second press may still be the start of a drag. */
  @Override
  protected boolean handleDoubleClick(int button) {
    isSecondPress = true;
    return true;
  }

  private void perform(String click) {
    LocationRequest request = new LocationRequest(click);
    request.setLocation(getLocation());
    part.performRequest(request);
  }
}

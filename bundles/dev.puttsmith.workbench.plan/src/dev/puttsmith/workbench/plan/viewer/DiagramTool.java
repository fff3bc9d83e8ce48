package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.game.Direction;
import java.util.Map;
import java.util.Optional;
import org.eclipse.gef.EditPartViewer;
import org.eclipse.gef.tools.PanningSelectionTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.swt.widgets.Event;

/**
 * GEF's selection tool, which hands each press to the handle or the part under it, and pans while
 * Space is held. The middle button pans too, and the wheel zooms.
 */
public class DiagramTool extends PanningSelectionTool {
  private static final Map<Integer, Direction> ARROWS =
      Map.of(
          SWT.ARROW_UP, Direction.UP,
          SWT.ARROW_RIGHT, Direction.RIGHT,
          SWT.ARROW_DOWN, Direction.DOWN,
          SWT.ARROW_LEFT, Direction.LEFT);

  /** The way that a key points, if it is an arrow. */
  public static Optional<Direction> directionOf(KeyEvent key) {
    return Optional.ofNullable(ARROWS.get(key.keyCode));
  }

  @Override
  protected DiagramViewer getCurrentViewer() {
    return (DiagramViewer) super.getCurrentViewer();
  }

  @Override
  protected boolean handleButtonDown(int button) {
    getCurrentViewer().catchUp();
    boolean pans = button == 2 && stateTransition(STATE_INITIAL, PAN);
    return (pans || button == 1) && super.handleButtonDown(1);
  }

  @Override
  protected boolean handleButtonUp(int button) {
    return super.handleButtonUp(button == 2 && isInState(PAN_IN_PROGRESS) ? 1 : button);
  }

  @Override
  protected boolean handleDrag() {
    if (isInState(PAN_IN_PROGRESS)) {
      getCurrentViewer().zoomController().stopFitting();
    }
    return super.handleDrag();
  }

  /**
   * GTK reports a move with where the pointer is now, which may be after a release that is still in
   * the queue. GEF would take that for a lost release, and end the drag in the wrong place.
   */
  @Override
  public void mouseMove(MouseEvent event, EditPartViewer viewer) {
    if (isInState(STATE_INITIAL | PAN)) {
      super.mouseMove(event, viewer);
    }
  }

  /** For the same reason, the release may be all that tells where a drag went. */
  @Override
  public void mouseUp(MouseEvent event, EditPartViewer viewer) {
    if (isInState(STATE_DRAG | PAN_IN_PROGRESS)
        && (event.x != getLocation().x || event.y != getLocation().y)) {
      mouseDrag(event, viewer);
    }
    super.mouseUp(event, viewer);
  }

  /** A drag goes on outside the view. */
  @Override
  public void viewerExited(MouseEvent event, EditPartViewer viewer) {
    if (isInState(STATE_INITIAL | PAN)) {
      super.viewerExited(event, viewer);
    }
  }

  @Override
  public void mouseWheelScrolled(Event event, EditPartViewer viewer) {
    if ((event.stateMask & SWT.SHIFT) == 0) {
      event.doit = false;
      if (event.count != 0) {
        ((DiagramViewer) viewer).zoomController().zoomAt(event.x, event.y, event.count > 0);
      }
    }
  }

  /** GEF would keep Escape, and the characters of green and of a ramp, from the key handler. */
  @Override
  protected boolean handleKeyDown(KeyEvent event) {
    return isInState(STATE_INITIAL) && event.character != SWT.SPACE
        ? getCurrentViewer().getKeyHandler().keyPressed(event)
        : super.handleKeyDown(event);
  }

  /** Panning does not depend on the text. Trackers listen for themselves. */
  @Override
  protected boolean handleCommandStackChanged() {
    return false;
  }
}

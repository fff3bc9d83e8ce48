package dev.puttsmith.workbench.plan.view;

import dev.puttsmith.physics.Point;
import java.util.Optional;
import org.eclipse.draw2d.Cursors;
import org.eclipse.gef.EditPartViewer;
import org.eclipse.gef.tools.SelectionTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.swt.graphics.Cursor;
import org.eclipse.swt.widgets.Event;

/**
 * GEF's selection tool, which hands each press to the handle or the part under it, with panning and
 * zooming added.
 */
public abstract class PanningTool extends SelectionTool {
  private final ZoomController zoomController;
  private Optional<org.eclipse.draw2d.geometry.Point> panning = Optional.empty();
  private boolean spaceHeld;

  protected PanningTool(ZoomController zoomController) {
    this.zoomController = zoomController;
  }

  /** Told of each press that does not pan, before any handle or part is. */
  protected abstract void pressed(int button);

  /** Told of each key while no drag is under way. */
  protected abstract void typed(KeyEvent event);

  /** Where the mouse is. */
  protected final Point place() {
    return zoomController.placeAt(getLocation().x, getLocation().y);
  }

  @Override
  protected boolean handleButtonDown(int button) {
    if (button == 2 || button == 1 && spaceHeld) {
      panning = Optional.of(getLocation().getCopy());
      refreshCursor();
      return true;
    }
    pressed(button);
    return button != 1 || super.handleButtonDown(button);
  }

  @Override
  protected boolean handleDrag() {
    panning.ifPresent(
        last -> {
          zoomController.panBy(last.x - getLocation().x, last.y - getLocation().y);
          last.setLocation(getLocation());
        });
    return true;
  }

  @Override
  protected boolean handleButtonUp(int button) {
    handleDrag();
    panning = Optional.empty();
    refreshCursor();
    return button != 1 || super.handleButtonUp(button);
  }

  @Override
  protected Cursor calculateCursor() {
    return spaceHeld || panning.isPresent() ? Cursors.HAND : super.calculateCursor();
  }

  /**
   * GTK reports a move with where the pointer is now, which may be after a release that is still in
   * the queue. GEF would take that for a lost release, and end the gesture in the wrong place.
   */
  @Override
  public void mouseMove(MouseEvent event, EditPartViewer viewer) {
    if (isInState(STATE_INITIAL) && panning.isEmpty()) {
      super.mouseMove(event, viewer);
    }
  }

  @Override
  protected boolean handleViewerExited() {
    return !isInState(STATE_INITIAL) || super.handleViewerExited();
  }

  @Override
  public void mouseWheelScrolled(Event event, EditPartViewer viewer) {
    if ((event.stateMask & SWT.SHIFT) == 0) {
      event.doit = false;
      if (event.count != 0) {
        zoomController.zoomAt(event.x, event.y, event.count > 0);
      }
    }
  }

  @Override
  protected boolean handleKeyDown(KeyEvent event) {
    if (event.character == SWT.SPACE) {
      holdSpace(true);
    } else if (isInState(STATE_INITIAL)) {
      typed(event);
    } else if (event.character == SWT.ESC) {
      super.handleKeyDown(event);
    }
    return true;
  }

  @Override
  protected boolean handleKeyUp(KeyEvent event) {
    if (event.character == SWT.SPACE) {
      holdSpace(false);
    }
    return true;
  }

  @Override
  protected boolean handleFocusLost() {
    panning = Optional.empty();
    holdSpace(false);
    return super.handleFocusLost();
  }

  private void holdSpace(boolean held) {
    spaceHeld = held;
    refreshCursor();
  }
}

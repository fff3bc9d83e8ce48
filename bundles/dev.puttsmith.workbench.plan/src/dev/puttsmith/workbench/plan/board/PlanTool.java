package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.plan.view.PanningTool;
import java.util.Optional;
import org.eclipse.swt.events.KeyEvent;

/**
 * Adds what only the plan has: picking a tile with the right button, and a cursor for the keyboard.
 */
final class PlanTool extends PanningTool {
  private final PlanController controller;
  private final PlanKeyboardController keys;

  PlanTool(PlanController controller) {
    super(controller.zoomController());
    this.controller = controller;
    keys = new PlanKeyboardController(controller);
  }

  @Override
  protected void pressed(int button) {
    if (button == 1) {
      controller.refresh();
    } else if (button == 3 && controller.gestures().busy()) {
      controller.gestures().cancel();
    } else if (button == 3) {
      controller.pickTile(Cell.at(place().x(), place().y()));
    }
  }

  @Override
  protected void typed(KeyEvent event) {
    keys.press(event);
  }

  @Override
  protected boolean handleMove() {
    controller.gestures().moveTo(place());
    return super.handleMove();
  }

  @Override
  protected boolean handleViewerExited() {
    if (!controller.gestures().busy()) {
      controller.gestures().pointAt(Optional.empty());
    }
    return super.handleViewerExited();
  }

  @Override
  protected boolean handleFocusLost() {
    controller.gestures().cancel();
    return super.handleFocusLost();
  }
}

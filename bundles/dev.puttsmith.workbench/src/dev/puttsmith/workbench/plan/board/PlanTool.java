package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.plan.view.PanningTool;
import java.util.Optional;
import org.eclipse.swt.events.KeyEvent;

/** Adds what only the plan has: picking a tile with the right button, and a cursor for the keyboard. */
final class PlanTool extends PanningTool {
  private final Board board;
  private final CursorKeys keys;

  PlanTool(Board board) {
    super(board.lens());
    this.board = board;
    keys = new CursorKeys(board);
  }

  @Override
  protected void pressed(int button) {
    if (button == 1) {
      board.refresh();
    } else if (button == 3 && board.hand().busy()) {
      board.hand().cancel();
    } else if (button == 3) {
      board.pickTile(Cell.at(place().x(), place().y()));
    }
  }

  @Override
  protected void typed(KeyEvent event) {
    keys.press(event);
  }

  @Override
  protected boolean handleMove() {
    board.hand().moveTo(place());
    return super.handleMove();
  }

  @Override
  protected boolean handleViewerExited() {
    if (!board.hand().busy()) {
      board.hand().pointAt(Optional.empty());
    }
    return super.handleViewerExited();
  }

  @Override
  protected boolean handleFocusLost() {
    board.hand().cancel();
    return super.handleFocusLost();
  }
}

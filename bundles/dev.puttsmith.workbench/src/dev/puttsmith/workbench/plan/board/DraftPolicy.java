package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.workbench.plan.marks.Outline;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.session.Look;
import java.util.Optional;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.GraphicalEditPolicy;

/** Shows drafts while a gesture lasts, and turns the last one into a command. */
final class DraftPolicy extends GraphicalEditPolicy {
  private final PictureFigure frame = new PictureFigure();

  @Override
  public void showSourceFeedback(Request request) {
    if (request instanceof DraftRequest asked) {
      Board board = host().board();
      host().preview(Optional.of(asked.draft()));
      asked
          .draft()
          .frame()
          .map(board.lens().grid()::boundsOf)
          .ifPresent(
              bounds -> {
                addFeedback(frame);
                frame.show(new Outline(bounds, board.look().colour(Look.Role.ACCENT), true));
              });
    }
  }

  @Override
  public void eraseSourceFeedback(Request request) {
    if (request instanceof DraftRequest) {
      if (frame.getParent() != null) {
        removeFeedback(frame);
      }
      host().preview(Optional.empty());
    }
  }

  @Override
  public Command getCommand(Request request) {
    if (!(request instanceof DraftRequest asked)) {
      return null;
    }
    Board board = host().board();
    return new Command(asked.draft().label()) {
      @Override
      public void execute() {
        if (board.sheet().commit(asked.draft())) {
          board.refresh();
          asked.draft().frame().ifPresent(board.lens()::follow);
        }
      }
    };
  }

  private HolePart host() {
    return (HolePart) getHost();
  }
}

package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.workbench.plan.marks.OutlinePicture;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Optional;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editpolicies.GraphicalEditPolicy;

/** Shows drafts while a gesture lasts, and turns the last one into a command. */
final class DraftEditPolicy extends GraphicalEditPolicy {
  private final PictureFigure frame = new PictureFigure();

  @Override
  public void showSourceFeedback(Request request) {
    if (request instanceof DraftRequest asked) {
      PlanController controller = host().controller();
      host().preview(Optional.of(asked.draft()));
      asked
          .draft()
          .frame()
          .map(controller.zoomController().grid()::boundsOf)
          .ifPresent(
              bounds -> {
                addFeedback(frame);
                frame.show(
                    new OutlinePicture(
                        bounds, controller.look().colour(UiTheme.Role.ACCENT), true));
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
    PlanController controller = host().controller();
    return new Command(asked.draft().label()) {
      @Override
      public void execute() {
        if (controller.editContext().commit(asked.draft())) {
          controller.refresh();
          asked.draft().frame().ifPresent(controller.zoomController()::follow);
        }
      }
    };
  }

  private HoleEditPart host() {
    return (HoleEditPart) getHost();
  }
}

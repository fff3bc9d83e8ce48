package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.LandGrip;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.view.ZoomController;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.swt.SWT;

/** Follows one drag of the mouse: the press selects, and what follows pulls a grip. */
final class SiteDragTracker extends AbstractTool implements DragTracker {
  private record Hold(SiteArrangement before, LandGrip<SiteArrangement> grip, PlanPointer press) {}

  private final SiteEditContext editContext;
  private final ZoomController zoomController;
  private final Optional<SiteItem> plot;
  private final Function<Point, Optional<LandGrip<SiteArrangement>>> taking;
  private Optional<Hold> hold = Optional.empty();

  SiteDragTracker(
      SiteEditContext editContext,
      ZoomController zoomController,
      Optional<SiteItem> plot,
      Function<Point, Optional<LandGrip<SiteArrangement>>> taking) {
    this.editContext = editContext;
    this.zoomController = zoomController;
    this.plot = plot;
    this.taking = taking;
  }

  @Override
  protected String getCommandName() {
    return "pull";
  }

  @Override
  protected boolean handleButtonDown(int button) {
    if (button == 1 && stateTransition(STATE_INITIAL, STATE_DRAG)) {
      editContext.select(plot);
      hold =
          editContext
              .written()
              .filter(any -> editContext.editable())
              .flatMap(
                  before ->
                      taking
                          .apply(pointer().place())
                          .map(grip -> new Hold(before, grip, pointer())));
    }
    return true;
  }

  /** GEF calls this a few pixels from the press, so that a click moves nothing. */
  @Override
  protected boolean handleDragStarted() {
    return stateTransition(STATE_DRAG, STATE_DRAG_IN_PROGRESS);
  }

  @Override
  protected boolean handleDragInProgress() {
    if (isInState(STATE_DRAG_IN_PROGRESS)) {
      editContext.preview(hold.flatMap(held -> held.grip.pulled(held.press, pointer())));
    }
    return true;
  }

  @Override
  protected boolean handleButtonUp(int button) {
    if (button == 1 && stateTransition(STATE_DRAG | STATE_DRAG_IN_PROGRESS, STATE_TERMINAL)) {
      editContext.preview(Optional.empty());
      hold.filter(any -> movedPastThreshold())
          .ifPresent(
              held ->
                  held.grip
                      .pulled(held.press, pointer())
                      .ifPresent(
                          pulled ->
                              editContext.commit(held.grip.label(), held.before, pulled.thing())));
      editContext.revealSelection();
    }
    return true;
  }

  /** GEF drops a tracker when Escape is pressed or the keyboard goes elsewhere. */
  @Override
  public void deactivate() {
    editContext.preview(Optional.empty());
    super.deactivate();
  }

  private PlanPointer pointer() {
    return new PlanPointer(
        zoomController.placeAt(getLocation().x, getLocation().y),
        false,
        !getCurrentInput().isModKeyDown(SWT.MOD1),
        true);
  }
}

package dev.puttsmith.workbench.site;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.Peg;
import dev.puttsmith.workbench.plan.editing.Pointer;
import dev.puttsmith.workbench.plan.view.Lens;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.swt.SWT;

/** Follows one drag of the mouse: the press selects, and what follows pulls a grip. */
final class PlotTracker extends AbstractTool implements DragTracker {
  private record Hold(Grounds before, Peg<Grounds> peg, Pointer press) {}

  private final Survey survey;
  private final Lens lens;
  private final Optional<Plot> plot;
  private final Function<Point, Optional<Peg<Grounds>>> taking;
  private Optional<Hold> hold = Optional.empty();

  PlotTracker(
      Survey survey,
      Lens lens,
      Optional<Plot> plot,
      Function<Point, Optional<Peg<Grounds>>> taking) {
    this.survey = survey;
    this.lens = lens;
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
      survey.choose(plot);
      hold =
          survey
              .written()
              .filter(any -> survey.editable())
              .flatMap(
                  before ->
                      taking.apply(pointer().place()).map(peg -> new Hold(before, peg, pointer())));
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
      survey.preview(hold.flatMap(held -> held.peg.pulled(held.press, pointer())));
    }
    return true;
  }

  @Override
  protected boolean handleButtonUp(int button) {
    if (button == 1 && stateTransition(STATE_DRAG | STATE_DRAG_IN_PROGRESS, STATE_TERMINAL)) {
      survey.preview(Optional.empty());
      hold.filter(any -> movedPastThreshold())
          .ifPresent(
              held ->
                  held.peg
                      .pulled(held.press, pointer())
                      .ifPresent(
                          pulled -> survey.commit(held.peg.label(), held.before, pulled.thing())));
      survey.pointAtChoice();
    }
    return true;
  }

  /** GEF drops a tracker when Escape is pressed or the keyboard goes elsewhere. */
  @Override
  public void deactivate() {
    survey.preview(Optional.empty());
    super.deactivate();
  }

  private Pointer pointer() {
    return new Pointer(
        lens.placeAt(getLocation().x, getLocation().y),
        false,
        !getCurrentInput().isModKeyDown(SWT.MOD1),
        true);
  }
}

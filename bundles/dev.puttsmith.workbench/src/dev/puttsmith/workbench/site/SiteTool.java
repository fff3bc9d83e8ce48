package dev.puttsmith.workbench.site;

import dev.puttsmith.workbench.plan.editing.Pointer;
import dev.puttsmith.workbench.plan.view.Lens;
import dev.puttsmith.workbench.plan.view.PanningTool;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/** The site's keys, and the double click that opens a hole. */
final class SiteTool extends PanningTool {
  private static final double TURN = 5;

  private final Survey survey;
  private final Lens lens;
  private final Runnable catchUp;
  private final Runnable showPlan;

  SiteTool(Survey survey, Lens lens, Runnable catchUp, Runnable showPlan) {
    super(lens);
    this.survey = survey;
    this.lens = lens;
    this.catchUp = catchUp;
    this.showPlan = showPlan;
  }

  @Override
  protected void pressed(int button) {
    catchUp.run();
  }

  @Override
  protected boolean handleDoubleClick(int button) {
    if (button == 1) {
      setDragTracker(null);
      setState(STATE_INITIAL);
      open();
    }
    return true;
  }

  @Override
  protected void typed(KeyEvent event) {
    int way = (event.stateMask & SWT.SHIFT) == 0 ? 1 : -1;
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> shift(-1, 0);
      case SWT.ARROW_RIGHT -> shift(1, 0);
      case SWT.ARROW_UP -> shift(0, -1);
      case SWT.ARROW_DOWN -> shift(0, 1);
      case SWT.PAGE_UP ->
          changeHole("Raise", (grounds, hole) -> grounds.raised(hole, Pointer.FINE));
      case SWT.PAGE_DOWN ->
          changeHole("Lower", (grounds, hole) -> grounds.raised(hole, -Pointer.FINE));
      case 't' ->
          changeHole(
              "Turn",
              (grounds, hole) ->
                  grounds.headed(hole, grounds.holes().get(hole).heading() + way * TURN));
      case 'n' ->
          survey
              .written()
              .map(Grounds::plots)
              .filter(plots -> !plots.isEmpty())
              .ifPresent(plots -> chooseNext(plots, way));
      case SWT.CR -> open();
      case SWT.ESC -> survey.choose(Optional.empty());
      default -> zoom(event.character);
    }
  }

  private void zoom(char key) {
    if (key == '0') {
      lens.fit();
    } else if ("+=-".indexOf(key) >= 0) {
      lens.zoomAt(Optional.empty(), key != '-');
    }
  }

  private void chooseNext(List<Plot> plots, int way) {
    int next =
        survey
            .chosen()
            .map(now -> plots.indexOf(now) + way)
            .orElse(Math.max(0, plots.indexOf(Plot.ofHole(0))));
    survey.choose(Optional.of(plots.get(Math.floorMod(next, plots.size()))));
    survey.pointAtChoice();
  }

  private void shift(int across, int down) {
    change(
        "Move",
        (grounds, plot) -> grounds.shifted(plot, across * Pointer.FINE, down * Pointer.FINE));
  }

  private void changeHole(String label, BiFunction<Grounds, Integer, Grounds> step) {
    change(label, (grounds, plot) -> plot.hole() ? step.apply(grounds, plot.index()) : grounds);
  }

  private void change(String label, BiFunction<Grounds, Plot, Grounds> step) {
    survey
        .chosen()
        .ifPresent(
            plot -> {
              Grounds before = survey.written().orElseThrow();
              survey.commit(label, before, step.apply(before, plot));
            });
  }

  private void open() {
    if (survey.openChoice()) {
      showPlan.run();
    }
  }
}

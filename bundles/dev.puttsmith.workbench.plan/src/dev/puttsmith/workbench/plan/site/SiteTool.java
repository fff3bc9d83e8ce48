package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.view.PanningTool;
import dev.puttsmith.workbench.plan.view.ZoomController;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/** The site's keys, and the double click that opens a hole. */
final class SiteTool extends PanningTool {
  private static final double TURN = 5;

  private final SiteEditContext editContext;
  private final ZoomController zoomController;
  private final Runnable catchUp;
  private final Runnable showPlan;

  SiteTool(
      SiteEditContext editContext,
      ZoomController zoomController,
      Runnable catchUp,
      Runnable showPlan) {
    super(zoomController);
    this.editContext = editContext;
    this.zoomController = zoomController;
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
          changeHole("Raise", (arrangement, hole) -> arrangement.raised(hole, PlanPointer.FINE));
      case SWT.PAGE_DOWN ->
          changeHole("Lower", (arrangement, hole) -> arrangement.raised(hole, -PlanPointer.FINE));
      case 't' ->
          changeHole(
              "Turn",
              (arrangement, hole) ->
                  arrangement.headed(hole, arrangement.holes().get(hole).heading() + way * TURN));
      case 'n' ->
          editContext
              .written()
              .map(SiteArrangement::items)
              .filter(plots -> !plots.isEmpty())
              .ifPresent(plots -> chooseNext(plots, way));
      case SWT.CR -> open();
      case SWT.ESC -> editContext.select(Optional.empty());
      default -> zoom(event.character);
    }
  }

  private void zoom(char key) {
    if (key == '0') {
      zoomController.fit();
    } else if ("+=-".indexOf(key) >= 0) {
      zoomController.zoomAt(Optional.empty(), key != '-');
    }
  }

  private void chooseNext(List<SiteItem> plots, int way) {
    int next =
        editContext
            .selected()
            .map(now -> plots.indexOf(now) + way)
            .orElse(Math.max(0, plots.indexOf(SiteItem.ofHole(0))));
    editContext.select(Optional.of(plots.get(Math.floorMod(next, plots.size()))));
    editContext.revealSelection();
  }

  private void shift(int across, int down) {
    change(
        "Move",
        (arrangement, item) ->
            arrangement.shifted(item, across * PlanPointer.FINE, down * PlanPointer.FINE));
  }

  private void changeHole(
      String label, BiFunction<SiteArrangement, Integer, SiteArrangement> step) {
    change(
        label,
        (arrangement, item) -> item.hole() ? step.apply(arrangement, item.index()) : arrangement);
  }

  private void change(String label, BiFunction<SiteArrangement, SiteItem, SiteArrangement> step) {
    editContext
        .selected()
        .ifPresent(
            item -> {
              SiteArrangement before = editContext.written().orElseThrow();
              editContext.commit(label, before, step.apply(before, item));
            });
  }

  private void open() {
    if (editContext.openSelection()) {
      showPlan.run();
    }
  }
}

package dev.puttsmith.workbench.plan;

import dev.puttsmith.workbench.core.NeighbourPieces;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ShownOverlays;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.board.PlanCheckOverlay;
import dev.puttsmith.workbench.plan.board.PlanController;
import dev.puttsmith.workbench.plan.board.PlanEditContext;
import dev.puttsmith.workbench.plan.view.PlanRuler;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;

/** The hole from above, to be painted on. */
public final class PlanPart {
  @Inject private WorkbenchSelection selection;
  @Inject private Workspace workspace;
  @Inject private ParChecks checks;
  @Inject private ShownOverlays overlays;
  @Inject private NeighbourPieces neighbours;
  @Inject private UiTheme look;
  private PlanController controller;

  @PostConstruct
  void create(Composite parent, IEclipseContext context) {
    Font small = PlanRuler.smallFont(parent);
    PlanEditContext editContext = new PlanEditContext(selection, workspace);
    PlanCheckOverlay checkOverlay = new PlanCheckOverlay(editContext, checks, overlays);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    Composite tools = panel(parent, GridDataFactory.fillDefaults().span(2, 1).hint(1, SWT.DEFAULT));
    Composite tiles = panel(parent, GridDataFactory.fillDefaults());
    Composite middle = panel(parent, GridDataFactory.fillDefaults().grab(true, true));
    Composite status = panel(parent, GridDataFactory.fillDefaults().span(2, 1));

    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(middle);
    PlanRuler columns = new PlanRuler(middle, true, small, look);
    PlanRuler rows = new PlanRuler(middle, false, small, look);
    controller = new PlanController(middle, small, editContext, checkOverlay, neighbours, look);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(controller.control());
    UiBinding.bind(
        middle, () -> look.colour(UiTheme.Role.PAPER), controller.control()::setBackground);
    columns.bind(controller.zoomController(), editContext::map, controller.gestures()::cell);
    rows.bind(controller.zoomController(), editContext::map, controller.gestures()::cell);
    new LaneElevationStrip(middle, controller, small, look);

    PlanActions actions = new PlanActions(controller, overlays);
    PlanCommandBinder commandBinder = new PlanCommandBinder(context, parent);
    commandBinder.bind(actions.all());
    commandBinder.bindWhileActive(new PlanClipboardActions(controller).actions());
    new PlanToolBar(controller, look).fill(tools, actions, commandBinder);
    new PlanPalette(tiles, controller, look, small);
    new PlanStatusLine(status, controller, small, look);
  }

  @Focus
  void focus() {
    controller.control().setFocus();
  }

  private Composite panel(Composite parent, GridDataFactory place) {
    Composite panel = new Composite(parent, SWT.NONE);
    place.applyTo(panel);
    UiBinding.bind(panel, () -> look.colour(UiTheme.Role.PANEL), panel::setBackground);
    return panel;
  }
}

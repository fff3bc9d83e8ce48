package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.workbench.core.EditProposals;
import dev.puttsmith.workbench.core.NeighbourPieces;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ShownOverlays;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import dev.puttsmith.workbench.plan.overlays.EditFeedback;
import dev.puttsmith.workbench.plan.overlays.PieceOverlay;
import dev.puttsmith.workbench.plan.overlays.PlanCheckOverlay;
import dev.puttsmith.workbench.plan.overlays.SuggestionGhostPicture;
import dev.puttsmith.workbench.plan.viewer.PlanRuler;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.gef.LayerConstants;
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
  @Inject private EditProposals proposals;
  @Inject private NeighbourPieces neighbours;
  @Inject private UiTheme look;
  private HoleViewer viewer;

  @PostConstruct
  void create(Composite parent, IEclipseContext part) {
    Font small = PlanRuler.smallFont(parent);
    PlanEditContext context = new PlanEditContext(selection, workspace);
    parent.addListener(SWT.Dispose, event -> context.dispose());
    PlanCheckOverlay checkOverlay = new PlanCheckOverlay(context, checks, overlays);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    Composite tools = panel(parent, GridDataFactory.fillDefaults().span(2, 1).hint(1, SWT.DEFAULT));
    Composite tiles = panel(parent, GridDataFactory.fillDefaults());
    Composite middle = panel(parent, GridDataFactory.fillDefaults().grab(true, true));
    Composite status = panel(parent, GridDataFactory.fillDefaults().span(2, 1));

    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(middle);
    PlanRuler columns = new PlanRuler(middle, true, small, look);
    PlanRuler rows = new PlanRuler(middle, false, small, look);
    viewer = new HoleViewer(middle, small, look, context, checkOverlay::heatPictures);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(viewer.canvas());
    PieceOverlay.install(viewer, neighbours);
    checkOverlay.install(viewer);
    viewer.overlay(LayerConstants.FEEDBACK_LAYER, () -> EditFeedback.of(viewer));
    viewer.overlay(
        LayerConstants.FEEDBACK_LAYER,
        () ->
            proposals
                .pointedAt()
                .getValue()
                .filter(any -> context.isEditable())
                .<MapPicture>map(wanted -> SuggestionGhostPicture.of(wanted, viewer))
                .stream()
                .toList());
    proposals.takeLocksFrom(
        () ->
            Stream.of(HoleLayer.values())
                .filter(context.layers()::protects)
                .collect(Collectors.toSet()));
    columns.bind(viewer.zoomController(), context::mapArea, context.cursor()::cell);
    rows.bind(viewer.zoomController(), context::mapArea, context.cursor()::cell);
    new LaneElevationStrip(middle, viewer, small, look);

    PlanActions actions = new PlanActions(viewer, overlays);
    PlanCommandBinder commandBinder = new PlanCommandBinder(part, parent);
    commandBinder.bind(actions.all());
    commandBinder.bindWhileActive(new PlanClipboardActions(viewer).actions());
    new PlanToolBar(viewer, look).fill(tools, actions, commandBinder);
    PaletteAdditions additions = new PaletteAdditions(context, workspace, selection, tiles);
    commandBinder.bind(List.of(additions.savingPreset()));
    new PlanPalette(
        tiles, viewer, look, small, additions, new LayerSwitches(viewer, look, small, actions));
    new PlanStatusLine(status, context, checkOverlay, small, look);
  }

  @Focus
  void focus() {
    viewer.canvas().setFocus();
  }

  private Composite panel(Composite parent, GridDataFactory place) {
    Composite panel = new Composite(parent, SWT.NONE);
    place.applyTo(panel);
    UiBinding.bind(panel, () -> look.colour(UiTheme.Role.PANEL), panel::setBackground);
    return panel;
  }
}

package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.view.PlanRuler;
import dev.puttsmith.workbench.plan.view.PlanViewer;
import dev.puttsmith.workbench.widgets.ShowPartHandler;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.databinding.observable.sideeffect.ISideEffect;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.gef.EditPart;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The course's site from above, on which its holes are moved and turned. */
public final class SitePart {
  private static final TileMap NO_MAP = new TileMap(List.of());

  @Inject private WorkbenchSelection selection;
  @Inject private Workspace workspace;
  @Inject private UiTheme look;
  @Inject private MApplication application;

  private PlanViewer viewer;
  private SiteEditContext editContext;
  private Optional<String> fitted = Optional.empty();

  @PostConstruct
  void create(Composite parent) {
    Font small = PlanRuler.smallFont(parent);
    editContext = new SiteEditContext(selection, workspace);
    parent.addListener(SWT.Show, event -> editContext.setInView(true));
    parent.addListener(SWT.Hide, event -> editContext.setInView(false));
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    List<PlanRuler> rulers =
        List.of(
            new PlanRuler(parent, true, small, look), new PlanRuler(parent, false, small, look));
    viewer = new PlanViewer(parent);
    viewer.canvas().setFont(small);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(viewer.canvas());
    UiBinding.bind(parent, () -> look.colour(UiTheme.Role.PAPER), viewer.canvas()::setBackground);
    rulers.forEach(ruler -> ruler.bind(viewer.zoomController(), () -> NO_MAP, Optional::empty));

    viewer.setEditPartFactory(this::partFor);
    viewer.setContents(editContext);
    ISideEffect following = ISideEffect.create(this::follow);
    parent.addListener(SWT.Dispose, event -> following.dispose());
    viewer.use(
        new SiteTool(
            editContext,
            viewer.zoomController(),
            following::runIfDirty,
            () -> ShowPartHandler.show("part.plan", application)));
    addStatus(parent, small);
  }

  @Focus
  void focus() {
    viewer.canvas().setFocus();
  }

  private void addStatus(Composite parent, Font font) {
    Label status = new Label(parent, SWT.WRAP);
    status.setFont(font);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .indent(6, 3)
        .hint(1, 3 * FigureUtilities.getFontMetrics(font).getHeight() + 3)
        .applyTo(status);
    UiBinding.bind(
        status, editContext::statusMessage, words -> status.setText(UiTexts.literal(words)));
  }

  private void follow() {
    editContext
        .written()
        .ifPresent(
            arrangement -> {
              viewer.zoomController().setExtent(arrangement.extent(), true);
              if (fitted.filter(arrangement.course().name()::equals).isEmpty()) {
                fitted = Optional.of(arrangement.course().name());
                viewer.zoomController().fit();
              }
            });
    viewer.getContents().refresh();
  }

  private EditPart partFor(EditPart parent, Object model) {
    EditPart part =
        model instanceof SiteItem item
            ? new SiteItemEditPart(editContext, viewer.zoomController(), look, item)
            : new SiteEditPart(editContext, viewer.zoomController());
    part.setModel(model);
    return part;
  }
}

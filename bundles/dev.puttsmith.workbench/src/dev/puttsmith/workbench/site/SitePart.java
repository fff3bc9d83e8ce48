package dev.puttsmith.workbench.site;

import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.view.PlanViewer;
import dev.puttsmith.workbench.plan.view.Ruler;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Watch;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.ShowPart;
import dev.puttsmith.workbench.window.Words;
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

  @Inject private Selection selection;
  @Inject private Workspace workspace;
  @Inject private Look look;
  @Inject private MApplication application;

  private PlanViewer viewer;
  private Survey survey;
  private Optional<String> fitted = Optional.empty();

  @PostConstruct
  void create(Composite parent) {
    Font small = Ruler.smallFont(parent);
    survey = new Survey(selection, workspace);
    parent.addListener(SWT.Show, event -> survey.setInView(true));
    parent.addListener(SWT.Hide, event -> survey.setInView(false));
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    List<Ruler> rulers =
        List.of(new Ruler(parent, true, small, look), new Ruler(parent, false, small, look));
    viewer = new PlanViewer(parent);
    viewer.canvas().setFont(small);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(viewer.canvas());
    Watch.on(parent, () -> look.colour(Look.Role.PAPER), viewer.canvas()::setBackground);
    rulers.forEach(ruler -> ruler.measure(viewer.lens(), () -> NO_MAP, Optional::empty));

    viewer.setEditPartFactory(this::partFor);
    viewer.setContents(survey);
    ISideEffect following = ISideEffect.create(this::follow);
    parent.addListener(SWT.Dispose, event -> following.dispose());
    viewer.use(
        new SiteTool(
            survey,
            viewer.lens(),
            following::runIfDirty,
            () -> ShowPart.show("part.plan", application)));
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
    Watch.on(status, survey::words, words -> status.setText(Words.literal(words)));
  }

  private void follow() {
    survey
        .written()
        .ifPresent(
            grounds -> {
              viewer.lens().frame(grounds.extent(), true);
              if (fitted.filter(grounds.course().name()::equals).isEmpty()) {
                fitted = Optional.of(grounds.course().name());
                viewer.lens().fit();
              }
            });
    viewer.getContents().refresh();
  }

  private EditPart partFor(EditPart parent, Object model) {
    EditPart part =
        model instanceof Plot plot
            ? new PlotPart(survey, viewer.lens(), look, plot)
            : new GroundsPart(survey, viewer.lens());
    part.setModel(model);
    return part;
  }
}

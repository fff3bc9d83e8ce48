package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.viewer.PlanRuler;
import dev.puttsmith.workbench.widgets.ShowPartHandler;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The course's site from above, on which its holes are placed and its garden is drawn. */
public final class SitePart {
  private static final CellArea NO_MAP = new CellArea(0, 0, 0, 0);

  @Inject private WorkbenchSelection selection;
  @Inject private Workspace workspace;
  @Inject private UiTheme look;
  @Inject private MApplication application;

  private SiteViewer viewer;
  private SiteEditContext context;

  @PostConstruct
  void create(Composite parent) {
    Font small = PlanRuler.smallFont(parent);
    context = new SiteEditContext(selection, workspace);
    parent.addListener(SWT.Show, event -> context.setInView(true));
    parent.addListener(SWT.Hide, event -> context.setInView(false));
    parent.addListener(SWT.Dispose, event -> context.dispose());
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    Composite palette = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().hint(SWT.DEFAULT, 1).applyTo(palette);
    Composite middle = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(middle);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(middle);
    List<PlanRuler> rulers =
        List.of(
            new PlanRuler(middle, true, small, look), new PlanRuler(middle, false, small, look));
    viewer =
        new SiteViewer(
            middle, small, look, context, () -> ShowPartHandler.show("part.plan", application));
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(viewer.canvas());
    rulers.forEach(ruler -> ruler.bind(viewer.zoomController(), () -> NO_MAP, Optional::empty));
    UiBinding.bind(
        middle,
        () -> context.written().map(SiteArrangement::units).orElse(MeasureSystem.METRES),
        units -> rulers.forEach(ruler -> ruler.showIn(units)));
    new SitePalette(viewer, look, small).fill(palette);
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
    UiBinding.bind(status, context::statusMessage, words -> status.setText(UiTexts.literal(words)));
  }
}

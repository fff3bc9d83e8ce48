package dev.puttsmith.workbench.plan;

import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.viewer.PaletteButton;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;

/** The tools above the map. */
record PlanToolBar(HoleViewer viewer, UiTheme look) {
  private static final int TOOL = 24;

  /** In a narrow part the groups wrap, each as a whole. */
  void fill(Composite strip, PlanActions actions, PlanCommandBinder commandBinder) {
    RowLayoutFactory.fillDefaults().margins(3, 2).spacing(3).applyTo(strip);
    List<List<PlanAction>> groups =
        List.of(
            actions.tools(),
            actions.brushSizes(),
            actions.modes(),
            actions.turns(),
            actions.zooms(),
            actions.overlays().subList(0, ParOverlay.TESTERS.ordinal()));
    for (List<PlanAction> group : groups) {
      Composite row = new Composite(strip, SWT.NONE);
      RowLayoutFactory.fillDefaults()
          .wrap(false)
          .spacing(0)
          .extendedMargins(0, 6, 0, 0)
          .applyTo(row);
      UiBinding.bind(row, () -> look.colour(UiTheme.Role.PANEL), row::setBackground);
      group.forEach(action -> addTool(row, action, commandBinder.describe(action)));
    }
    Composite part = strip.getParent();
    part.addListener(
        SWT.Resize,
        event -> {
          ((GridData) strip.getLayoutData()).widthHint = part.getClientArea().width;
          // The layout would keep the size that it worked out for the last hint.
          part.layout(true);
        });
  }

  private void addTool(Composite row, PlanAction action, String tip) {
    Image icon = look.icon(action.id().replace('.', '-'));
    Supplier<PaletteButton.Appearance> face =
        () ->
            new PaletteButton.Appearance(icon, "", action.on().getAsBoolean(), action.canExecute());
    new PaletteButton(row, viewer, look, tip, face, action.deed())
        .control()
        .setLayoutData(new RowData(TOOL, TOOL));
  }
}

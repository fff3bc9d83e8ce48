package dev.puttsmith.workbench.plan;

import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Watch;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;

/** The tools above the map. */
record ToolStrip(Board board, Look look) {
  private static final int TOOL = 24;

  /** In a narrow part the groups wrap, each as a whole. */
  void fill(Composite strip, Actions actions, Commands commands) {
    RowLayoutFactory.fillDefaults().margins(3, 2).spacing(3).applyTo(strip);
    List<List<Action>> groups =
        List.of(
            actions.instruments(),
            actions.brushSizes(),
            actions.modes(),
            actions.turns(),
            actions.zooms(),
            actions.overlays());
    for (List<Action> group : groups) {
      Composite row = new Composite(strip, SWT.NONE);
      RowLayoutFactory.fillDefaults()
          .wrap(false)
          .spacing(0)
          .extendedMargins(0, 6, 0, 0)
          .applyTo(row);
      Watch.on(row, () -> look.colour(Look.Role.PANEL), row::setBackground);
      group.forEach(action -> addTool(row, action, commands.describe(action)));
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

  private void addTool(Composite row, Action action, String tip) {
    Image icon = look.icon(action.id().replace('.', '-'));
    Supplier<PaletteButton.Face> face =
        () -> new PaletteButton.Face(icon, "", action.on().getAsBoolean(), action.canExecute());
    new PaletteButton(row, board, look, tip, face, action.deed())
        .control()
        .setLayoutData(new RowData(TOOL, TOOL));
  }
}

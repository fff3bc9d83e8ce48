package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.core.ReplayRequests.Replay;
import dev.puttsmith.workbench.core.ShownOverlays;
import dev.puttsmith.workbench.widgets.PlatformKeys;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/**
 * A check box for each overlay of the par report, and beside each route a button that replays it.
 */
final class OverlaySwitches {
  private final Composite column;
  private final Map<ToolItem, Function<ParPresentation, Optional<Replay>>> replayButtons =
      new LinkedHashMap<>();
  private final ParActions actions;
  private final ShownOverlays overlays;
  private final UiTheme look;

  OverlaySwitches(Composite parent, ParActions actions, ShownOverlays overlays, UiTheme look) {
    this.actions = actions;
    this.overlays = overlays;
    this.look = look;
    column = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(column);
    tick(ParOverlay.BEST_ROUTE, 1);
    replayButton("Replay the best route in the preview (F7)", ParPresentation::bestRoute);
    tick(ParOverlay.FORGIVING_ROUTE, 1);
    replayButton(
        "Replay the most forgiving route in the preview (Shift+F7)",
        ParPresentation::forgivingRoute);
    tick(ParOverlay.TRAPS, 1);
    replayButton(
        "Replay a route that skips a goal in the preview (" + PlatformKeys.CONTROL + "+F7)",
        ParPresentation::skip);
    tick(ParOverlay.HEAT, 2);
  }

  Control control() {
    return column;
  }

  void show(Optional<ParPresentation> reading) {
    replayButtons.forEach((button, route) -> button.setEnabled(reading.flatMap(route).isPresent()));
  }

  private void tick(ParOverlay overlay, int columns) {
    Button tick = new Button(column, SWT.CHECK);
    tick.setText(overlay.label());
    tick.setToolTipText("Show on the plan");
    GridDataFactory.swtDefaults().span(columns, 1).indent(0, columns == 1 ? 0 : 2).applyTo(tick);
    tick.addListener(SWT.Selection, event -> overlays.show(overlay, tick.getSelection()));
    UiBinding.bind(tick, () -> overlays.shown().contains(overlay), tick::setSelection);
    UiBinding.bind(tick, () -> look.colour(UiTheme.Role.INK), tick::setForeground);
  }

  private void replayButton(String tip, Function<ParPresentation, Optional<Replay>> route) {
    ToolItem button = new ToolItem(new ToolBar(column, SWT.FLAT), SWT.PUSH);
    button.setImage(look.icon("replay-route"));
    button.setToolTipText(tip);
    button.addListener(SWT.Selection, event -> actions.replay(route));
    replayButtons.put(button, route);
  }
}

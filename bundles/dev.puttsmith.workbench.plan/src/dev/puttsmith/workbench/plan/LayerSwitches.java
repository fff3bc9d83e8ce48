package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.viewer.PaletteButton;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Locale;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A line for each layer, with a button that hides it and one that locks it. */
record LayerSwitches(HoleViewer viewer, UiTheme look, Font font, PlanActions actions) {
  private static final int BUTTON = 20;

  void fill(Composite grid, int span, int abreast) {
    Composite lines = new Composite(grid, SWT.NONE);
    GridDataFactory.fillDefaults().span(span, 1).applyTo(lines);
    GridLayoutFactory.fillDefaults().numColumns(3 * abreast).spacing(0, 0).applyTo(lines);
    UiBinding.bind(lines, () -> look.colour(UiTheme.Role.PANEL), lines::setBackground);
    for (HoleLayer layer : HoleLayer.values()) {
      Canvas name = PlanPalette.caption(lines, layer.label(), font, look);
      GridDataFactory.fillDefaults().grab(true, false).hint(1, BUTTON).applyTo(name);
      String noun = layer.label().toLowerCase(Locale.ROOT);
      add(
          lines,
          actions.hiding().get(layer.ordinal()),
          "Hide or show the " + noun,
          "hidden",
          "shown");
      add(
          lines,
          actions.locking().get(layer.ordinal()),
          "Lock or unlock the " + noun,
          "locked",
          "unlocked");
    }
  }

  private void add(Composite lines, PlanAction action, String tip, String on, String off) {
    Supplier<PaletteButton.Appearance> face =
        () ->
            new PaletteButton.Appearance(
                look.icon(action.on().getAsBoolean() ? on : off), "", false, true);
    GridDataFactory.swtDefaults()
        .hint(BUTTON, BUTTON)
        .applyTo(new PaletteButton(lines, viewer, look, tip, face, action.deed()).control());
  }
}

package dev.puttsmith.workbench.plan;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.TileSwatch;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import dev.puttsmith.workbench.plan.overlays.PlanCheckOverlay;
import dev.puttsmith.workbench.widgets.PlatformKeys;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Says where the cursor is, and then whatever matters most: a refusal, a measure, a problem. */
final class PlanStatusLine {
  private record Line(String place, String words, Color ink, Color placeInk, Color panel) {}

  private final PlanEditContext context;
  private final PlanCheckOverlay checkOverlay;
  private final UiTheme look;
  private Line line;

  PlanStatusLine(
      Composite parent,
      PlanEditContext context,
      PlanCheckOverlay checkOverlay,
      Font font,
      UiTheme look) {
    this.context = context;
    this.checkOverlay = checkOverlay;
    this.look = look;
    GridLayoutFactory.fillDefaults().applyTo(parent);
    Canvas canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    canvas.setFont(font);
    GC gc = new GC(canvas);
    int height = gc.getFontMetrics().getHeight() + 6;
    gc.dispose();
    GridDataFactory.fillDefaults().grab(true, false).hint(1, height).applyTo(canvas);
    UiBinding.bind(
        canvas,
        this::line,
        next -> {
          if (!next.equals(line)) {
            line = next;
            canvas.setToolTipText(UiTexts.literal(next.words()));
            canvas.redraw();
          }
        });
    canvas.addPaintListener(event -> paint(event.gc, canvas));
  }

  private Line line() {
    Optional<Cell> cell = context.cursor().cell();
    Optional<String> news =
        Stream.concat(
                Stream.of(context.statusMessage(), context.draft().map(EditDraft::note).orElse("")),
                cell.stream()
                    .flatMap(at -> checkOverlay.problemsAt(at).stream())
                    .map(Problem::message))
            .filter(words -> !words.isEmpty())
            .findFirst();
    Color ink = look.colour(UiTheme.Role.INK);
    return new Line(
        cell.map(
                at ->
                    at
                        + " "
                        + TileSwatch.of(context.map().glyphAt(at), context.map())
                            .map(TileSwatch::label)
                            .orElse("Unknown"))
            .orElseGet(this::whereabouts),
        news.orElse(context.isEditable() ? advice() : ""),
        news.isPresent() ? ink : look.colour(UiTheme.Role.FAINT_INK),
        ink,
        look.colour(UiTheme.Role.PANEL));
  }

  private String whereabouts() {
    if (context.hasMap()) {
      return context.mapArea().measure();
    }
    return context
        .cursor()
        .place()
        .filter(any -> context.hasLanes())
        .map(at -> String.format(Locale.ROOT, "(%.2f, %.2f)", at.x(), at.y()))
        .orElse("");
  }

  private String advice() {
    if (context.palette().tool() == ToolKind.SELECT
        && context.planSelection().isWithinASlopeOf(context.hole())) {
      return "On a larger slope, which stays in place";
    }
    if (context.hasMap() || context.palette().tool() != ToolKind.SELECT) {
      return context.palette().advice();
    }
    return context.planSelection().isEmpty()
        ? "Click " + (context.hasLanes() ? "a section" : "an area") + " to shape it"
        : "Drag a handle; " + PlatformKeys.CONTROL + " for finer steps";
  }

  private void paint(GC gc, Canvas canvas) {
    gc.setBackground(line.panel());
    gc.fillRectangle(canvas.getClientArea());
    gc.setForeground(line.placeInk());
    gc.drawString(line.place(), 6, 3, true);
    int least = context.cursor().cell().isPresent() ? gc.stringExtent("(0, 00) Wall block").x : 0;
    int after = Math.max(gc.stringExtent(line.place()).x, least);
    gc.setForeground(line.ink());
    gc.drawString(line.words(), after + 14, 3, true);
  }
}

package dev.puttsmith.workbench.analysis.aces;

import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.workbench.analysis.par.ParActions;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.ReplayRequests;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/**
 * Charts the shown hole's aces. The pointer or the arrows choose one, and a click or Enter replays
 * it.
 */
public final class AcesPart {
  @Inject private ParActions actions;
  @Inject private ParChecks checks;
  @Inject private UiTheme look;

  private Canvas canvas;
  private Optional<Map.Entry<Hole, AceMap>> shown = Optional.empty();
  private Optional<Shot> chosen = Optional.empty();

  @PostConstruct
  void create(Composite parent) {
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
    canvas.addListener(SWT.Paint, event -> paint(new ChartPainter(event.gc, look)));
    canvas.addListener(
        SWT.MouseMove, event -> choose(chart().flatMap(chart -> chart.aceAt(event.x, event.y))));
    canvas.addListener(SWT.MouseUp, event -> replay());
    canvas.addListener(SWT.KeyDown, this::press);
    canvas.addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    canvas
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event ->
                    event.result =
                        chart().flatMap(chart -> chosen.map(chart::inWords)).orElse("Aces")));
    UiBinding.bindDistinct(
        canvas,
        () -> Map.entry(look.dark().getValue(), current()),
        state -> {
          shown = state.getValue();
          chosen = Optional.empty();
          canvas.redraw();
        });
  }

  @Focus
  void focus() {
    canvas.setFocus();
  }

  private Optional<Map.Entry<Hole, AceMap>> current() {
    return actions
        .shownHole()
        .flatMap(
            hole ->
                Optional.of(checks.of(hole.id()))
                    .filter(ParState::current)
                    .flatMap(ParState::report)
                    .map(report -> Map.entry(hole.hole(), report.aces())));
  }

  private Optional<AceChart> chart() {
    return shown.map(
        entry -> new AceChart(entry.getKey(), entry.getValue(), canvas.getClientArea()));
  }

  private void paint(ChartPainter painter) {
    Rectangle area = canvas.getClientArea();
    painter.box(look.colour(UiTheme.Role.PAPER), 0, 0, area.width, area.height);
    chart()
        .ifPresentOrElse(
            chart -> chart.paint(painter, chosen),
            () ->
                painter.writeCentred(
                    "Aces show once a hole has been checked.",
                    UiTheme.Role.FAINT_INK,
                    area.width / 2.0,
                    area.height / 3));
  }

  private void choose(Optional<Shot> ace) {
    if (!ace.equals(chosen)) {
      chosen = ace;
      canvas.redraw();
    }
  }

  private void press(Event key) {
    List<Shot> aces =
        shown.stream()
            .flatMap(entry -> entry.getValue().aces().stream())
            .sorted(Comparator.comparingDouble(ace -> (ace.angle() + 180) % 360))
            .toList();
    if (key.character == SWT.CR) {
      replay();
    } else if ((key.keyCode == SWT.ARROW_LEFT || key.keyCode == SWT.ARROW_RIGHT)
        && !aces.isEmpty()) {
      choose(
          Optional.of(
              aces.get(
                  Math.floorMod(
                      chosen.map(aces::indexOf).orElse(-1)
                          + (key.keyCode == SWT.ARROW_LEFT ? -1 : 1),
                      aces.size()))));
    }
  }

  private void replay() {
    chosen.ifPresent(ace -> actions.play(new ReplayRequests.Replay("An ace", List.of(ace))));
  }
}

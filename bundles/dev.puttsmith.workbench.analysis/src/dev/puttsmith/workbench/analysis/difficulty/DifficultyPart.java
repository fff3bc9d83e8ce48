package dev.puttsmith.workbench.analysis.difficulty;

import static org.eclipse.jface.layout.GridDataFactory.fillDefaults;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.workbench.analysis.par.ParActions;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.ParCheckButton;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/**
 * Charts the course hole by hole. A click or an arrow key goes to a hole, and Enter to its text.
 */
public final class DifficultyPart {
  @Inject private ParActions actions;
  @Inject private ParChecks checks;
  @Inject private WorkbenchSelection selection;
  @Inject private UiTheme look;

  private Canvas key;
  private Canvas canvas;
  private ParCheckButton check;
  private State state;

  /** All that the part shows; {@code shown} is an index into the holes, or -1. */
  private record State(
      List<HoleSource> holes, DifficultyChartData course, int shown, Color paper) {}

  @PostConstruct
  void create(Composite parent) {
    checks.followAllPlayers();
    state = currentState();
    Composite page = new Composite(parent, SWT.NONE);
    page.setBackgroundMode(SWT.INHERIT_FORCE);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .extendedMargins(0, 4, 0, 0)
        .spacing(0, 0)
        .applyTo(page);
    key = new Canvas(page, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    fillDefaults().grab(true, false).hint(0, 0).applyTo(key);
    key.addListener(SWT.Paint, event -> chartOn(key).paintKey(new ChartPainter(event.gc, look)));
    check =
        new ParCheckButton(page, look, "Check all in full", actions::checkCourse, actions::cancel);
    canvas = new Canvas(page, SWT.DOUBLE_BUFFERED);
    fillDefaults().span(2, 1).grab(true, true).hint(0, 0).applyTo(canvas);
    listen();
    UiBinding.bind(page, this::currentState, this::show);
  }

  @Focus
  void focus() {
    canvas.setFocus();
  }

  private void listen() {
    canvas.addListener(
        SWT.Paint,
        event ->
            chartOn(canvas)
                .paint(new ChartPainter(event.gc, look), state.shown(), canvas.isFocusControl()));
    canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
    canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
    canvas.addListener(
        SWT.MouseDown, event -> chartOn(canvas).holeAt(event.x).ifPresent(this::goTo));
    canvas.addListener(SWT.MouseDoubleClick, event -> edit());
    canvas.addListener(SWT.MouseMove, event -> explain(chartOn(canvas).holeAt(event.x)));
    canvas.addListener(SWT.KeyDown, this::press);
    canvas.addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    canvas
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event ->
                    event.result =
                        state.shown() < 0 ? "Difficulty chart" : tooltipFor(state.shown())));
  }

  private State currentState() {
    List<HoleSource> holes = actions.course();
    List<HoleId> ids = holes.stream().map(HoleId::of).toList();
    DifficultyChartData course =
        new DifficultyChartData(
            holes.stream()
                .map(
                    hole ->
                        new DifficultyChartData.Column(
                            hole.hole(), hole.playable(), checks.of(HoleId.of(hole))))
                .toList());
    Optional<HoleId> shown = selection.hole().getValue().map(ShownHole::id);
    // A course may list a hole twice; the column that was chosen stays the marked one.
    int chosen = state == null ? -1 : state.shown();
    boolean stays =
        chosen >= 0 && chosen < ids.size() && shown.equals(Optional.of(ids.get(chosen)));
    return new State(
        holes,
        course,
        stays ? chosen : shown.map(ids::indexOf).orElse(-1),
        look.colour(UiTheme.Role.PAPER));
  }

  private void show(State newState) {
    state = newState;
    canvas.getParent().setBackground(state.paper());
    check.show(state.course().status(), state.course().progress(), state.course().canCheckInFull());
    key.redraw();
    canvas.redraw();
    explain(chartOn(canvas).holeAt(canvas.toControl(canvas.getDisplay().getCursorLocation()).x));
  }

  private void press(Event event) {
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> goTo(state.shown() - 1);
      case SWT.ARROW_RIGHT -> goTo(state.shown() + 1);
      case SWT.HOME -> goTo(0);
      case SWT.END -> goTo(state.holes().size() - 1);
      case SWT.CR, SWT.KEYPAD_CR -> edit();
      default -> event.doit = true;
    }
  }

  private void goTo(int index) {
    if (index >= 0 && index < state.holes().size()) {
      show(new State(state.holes(), state.course(), index, state.paper()));
      HoleSource hole = state.holes().get(index);
      selection.pointAt(hole.snapshot().file(), hole.nameSpan());
      canvas.setFocus();
    }
  }

  private void edit() {
    if (state.shown() >= 0) {
      HoleSource hole = state.holes().get(state.shown());
      selection.reveal(hole.snapshot().file(), hole.nameSpan());
    }
  }

  private void explain(OptionalInt index) {
    String words =
        index.isPresent() ? LegacyActionTools.escapeMnemonics(tooltipFor(index.getAsInt())) : null;
    if (!Objects.equals(words, canvas.getToolTipText())) {
      canvas.setToolTipText(words);
    }
  }

  private String tooltipFor(int index) {
    return state.course().columns().get(index).inWords();
  }

  private DifficultyChart chartOn(Canvas surface) {
    return new DifficultyChart(state.course(), surface.getClientArea());
  }
}

package dev.puttsmith.workbench.runs.balance;

import static org.eclipse.jface.layout.GridDataFactory.fillDefaults;

import dev.puttsmith.game.Player;
import dev.puttsmith.workbench.runs.ChosenRun;
import dev.puttsmith.workbench.runs.ObservingDropdown;
import dev.puttsmith.workbench.runs.RunSnapshot;
import dev.puttsmith.workbench.widgets.ParCheckButton;
import dev.puttsmith.workbench.widgets.PlatformKeys;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The Balance part: the run and the player to choose, the check's button, and four charts. */
public final class BalancePart {
  static final String ID = "part.balance";

  /** A part that is less than this many times as wide as it is high has its charts in two rows. */
  private static final double WIDE = 2.4;

  /** All that the part shows; the message, if any, is shown instead of the charts. */
  private record State(
      Optional<BalanceReportView> reading,
      boolean stale,
      String excuse,
      OptionalDouble progress,
      boolean canStart,
      Color paper) {}

  @Inject private ChosenRun chosen;
  @Inject private UiTheme look;

  private final StackLayout stack = new StackLayout();
  private IObservableValue<String> player;
  private BalanceCheckRunner checks;
  private ParCheckButton button;
  private Combo runs;
  private Composite board;
  private Label excuse;
  private List<ChartCard> cards;

  @PostConstruct
  void create(Composite parent, Realm ui) {
    checks = new BalanceCheckRunner(ui, BalanceCheckRunner::measure);
    player = new WritableValue<>(Player.REGULAR.name(), null);
    Composite page = new Composite(parent, SWT.NONE);
    page.setBackgroundMode(SWT.INHERIT_FORCE);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 3).spacing(6, 3).applyTo(page);
    runs = ObservingDropdown.ofRuns(page, chosen);
    GridDataFactory.swtDefaults().hint(170, SWT.DEFAULT).applyTo(runs);
    Combo players =
        ObservingDropdown.of(
            page,
            "The player whose runs are charted",
            this::players,
            () -> Math.max(0, players().indexOf(player.getValue())),
            index -> player.setValue(players().get(index)));
    GridDataFactory.swtDefaults().hint(120, SWT.DEFAULT).applyTo(players);
    button = new ParCheckButton(page, look, "Check the balance", this::check, checks::cancel);
    GridDataFactory.swtDefaults()
        .align(SWT.END, SWT.CENTER)
        .grab(true, false)
        .applyTo(button.control());

    Composite pages = new Composite(page, SWT.NONE);
    pages.setLayout(stack);
    fillDefaults().span(3, 1).grab(true, true).hint(0, 0).applyTo(pages);
    excuse = new Label(pages, SWT.WRAP | SWT.CENTER);
    createCharts(pages);
    UiBinding.bind(page, this::currentState, state -> show(page, state));
  }

  @Focus
  void focus() {
    runs.setFocus();
  }

  @PreDestroy
  void destroy() {
    checks.cancel();
  }

  void check() {
    validRun().ifPresent(checks::start);
  }

  void cancel() {
    checks.cancel();
  }

  boolean running() {
    return checks.progress().isPresent();
  }

  private void createCharts(Composite pages) {
    board = new Composite(pages, SWT.NONE);
    GridLayout grid = GridLayoutFactory.fillDefaults().equalWidth(true).spacing(6, 6).create();
    board.setLayout(grid);
    cards =
        Stream.of(
                new WinRateChart(), new HealthChart(), new RunFailureChart(), new GearEffectChart())
            .map(chart -> new ChartCard(board, look, chart))
            .toList();
    cards.forEach(card -> fillDefaults().grab(true, true).hint(0, 0).applyTo(card.control()));
    board.addListener(
        SWT.Resize,
        event -> grid.numColumns = board.getSize().x > WIDE * board.getSize().y ? 4 : 2);
  }

  private Optional<RunSnapshot> validRun() {
    return chosen.runSnapshot().filter(any -> chosen.whyUnusable().isEmpty());
  }

  private List<String> players() {
    Optional<RunSnapshot> edition = chosen.runSnapshot();
    return edition
        .flatMap(checks::resultFor)
        .map(BalanceCheckRunner.CheckResult::runSnapshot)
        .or(() -> edition)
        .stream()
        .flatMap(found -> found.players().stream())
        .map(Player::name)
        .toList();
  }

  private State currentState() {
    Optional<BalanceCheckRunner.CheckResult> finding =
        chosen.runSnapshot().flatMap(checks::resultFor);
    boolean stale = !finding.map(BalanceCheckRunner.CheckResult::runSnapshot).equals(validRun());
    OptionalDouble progress = checks.progress();
    String name = player.getValue();
    String invitation =
        checks
            .underWay()
            .map(
                busy ->
                    "Playing " + busy.run().title() + ". Later checks of the same holes are quick.")
            .orElse(
                "The players play the run many times, to show how hard it is. Press "
                    + PlatformKeys.of("F11")
                    + ".");
    return new State(
        finding
            .flatMap(BalanceCheckRunner.CheckResult::report)
            .map(report -> BalanceReportView.of(report, finding.get().previous(), name)),
        stale,
        chosen
            .whyUnusable()
            .or(() -> finding.filter(any -> !stale).map(BalanceCheckRunner.CheckResult::failure))
            .orElse(invitation),
        progress,
        validRun().isPresent(),
        look.colour(UiTheme.Role.PAPER));
  }

  private void show(Composite page, State state) {
    page.setBackground(state.paper());
    cards.forEach(card -> card.show(state.reading(), state.stale()));
    excuse.setForeground(look.colour(UiTheme.Role.FAINT_INK));
    excuse.setText("\n" + UiTexts.literal(state.excuse()));
    stack.topControl = state.reading().isPresent() ? board : excuse;
    String outOfDate = state.canStart() ? "Out of date" : "The run has an error";
    String status =
        state
            .reading()
            .filter(any -> state.progress().isEmpty())
            .map(view -> state.stale() ? outOfDate : view.basis())
            .orElse("");
    button.show(status, state.progress(), state.canStart());
  }
}

package dev.puttsmith.workbench.runs.balance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Player;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.solver.balance.BalanceCheck;
import dev.puttsmith.solver.balance.BalanceReport;
import dev.puttsmith.workbench.runs.RunSnapshot;
import dev.puttsmith.workbench.runs.RunWorkbenchTestBase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BalanceCheckRunnerTest extends RunWorkbenchTestBase {
  private final List<Double> seen = new ArrayList<>();
  private BalanceCheckRunner checks;

  @BeforeEach
  void prepareSmallChecks() {
    checks = made(() -> new BalanceCheckRunner(bench.ui, this::measure));
  }

  @Test
  void aReportIsKeptForItsRunAndOutlastsAnEdit() {
    RunSnapshot checked = check();
    edit("health 10", "health 11");

    BalanceCheckRunner.CheckResult result = checks.resultFor(runSnapshot()).orElseThrow();
    BalanceReportView view =
        BalanceReportView.of(result.report().orElseThrow(), result.previous(), "regular");
    assertThat(result.runSnapshot()).isEqualTo(checked).isNotEqualTo(runSnapshot());
    assertThat(seen).containsExactly(0.5);
    assertThat(checks.progress()).isEmpty();
    assertThat(view.basis()).isEqualTo("20 runs over 1 hole");
    assertThat(view.endsAt(2)).startsWith("Hole 3, Bricks: 100% of the runs reach it");
    assertThat(view.chosen().artifacts()).extracting(BalanceReportView::points).contains("?");

    chosen.choose(chosen.all().get(1));
    assertThat(checks.resultFor(runSnapshot())).isEmpty();
  }

  @Test
  void aCancelledCheckLeavesNothing() {
    checks.start(runSnapshot());
    checks.cancel();
    finishJobs();

    assertThat(checks.progress()).isEmpty();
    assertThat(checks.resultFor(runSnapshot())).isEmpty();
  }

  @Test
  void aLibraryThatCannotMakeAHoleIsTheFinding() {
    edit("#.#\n    #.. // lane\n    #.#", "..#\n    #..\n    ..#");

    assertThat(checks.resultFor(check()).orElseThrow().failure()).contains("top side");
  }

  private RunSnapshot check() {
    checks.start(runSnapshot());
    bench.ui.await(() -> checks.progress().orElse(1) > 0);
    checks.progress().ifPresent(seen::add);
    finishJobs();
    return runSnapshot();
  }

  private BalanceReport measure(RunSnapshot runSnapshot, SolverProgress progress) {
    progress.reached(0.5);
    return BalanceCheck.of(runSnapshot.rulebook(), runSnapshot.run())
        .withPlayers(List.of(Player.REGULAR))
        .withSize(20, 1)
        .uncached()
        .measure(progress);
  }
}

package dev.puttsmith.workbench.balance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Player;
import dev.puttsmith.solver.Progress;
import dev.puttsmith.solver.balance.Balance;
import dev.puttsmith.solver.balance.BalanceReport;
import dev.puttsmith.workbench.runs.Edition;
import dev.puttsmith.workbench.runs.OnRunBench;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChecksTest extends OnRunBench {
  private final List<Double> seen = new ArrayList<>();
  private Checks checks;

  @BeforeEach
  void prepareSmallChecks() {
    checks = made(() -> new Checks(jobs::add, bench.ui::asyncExec, this::measure));
  }

  @Test
  void aReportIsKeptForItsRunAndOutlastsAnEdit() {
    Edition checked = check();
    edit("health 10", "health 11");

    Checks.Finding finding = checks.findingFor(edition()).orElseThrow();
    Reading reading = Reading.of(finding.report().orElseThrow(), "regular");
    assertThat(finding.edition()).isEqualTo(checked).isNotEqualTo(edition());
    assertThat(seen).containsExactly(0.5);
    assertThat(checks.progress()).isEmpty();
    assertThat(reading.basis()).isEqualTo("20 runs over 1 hole");
    assertThat(reading.endsAt(2)).startsWith("Hole 3, Bricks: 100% of the runs reach it");
    assertThat(reading.chosen().artifacts()).extracting(Reading::points).contains("?");

    chosen.choose(chosen.all().get(1));
    assertThat(checks.findingFor(edition())).isEmpty();
  }

  @Test
  void aCancelledCheckLeavesNothing() {
    checks.start(edition());
    checks.cancel();
    finishJobs();
    bench.ui.catchUp();

    assertThat(checks.progress()).isEmpty();
    assertThat(checks.findingFor(edition())).isEmpty();
  }

  @Test
  void aLibraryThatCannotMakeAHoleIsTheFinding() {
    edit("#.#\n    #.. // lane\n    #.#", "..#\n    #..\n    ..#");

    assertThat(checks.findingFor(check()).orElseThrow().failure()).contains("top side");
  }

  private Edition check() {
    checks.start(edition());
    finishJobs();
    bench.ui.catchUp();
    return edition();
  }

  private BalanceReport measure(Edition edition, Progress progress) {
    progress.reached(0.5);
    checks.progress().ifPresent(seen::add);
    return Balance.of(edition.rulebook(), edition.run())
        .withPlayers(List.of(Player.REGULAR))
        .withSize(20, 1)
        .uncached()
        .measure(progress);
  }
}

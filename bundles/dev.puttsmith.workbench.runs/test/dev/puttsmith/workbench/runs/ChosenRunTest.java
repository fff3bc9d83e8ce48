package dev.puttsmith.workbench.runs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChosenRunTest extends RunWorkbenchTestBase {
  @Test
  void theHoleIsNeverBeyondTheRun() {
    chosen.chooseNumber(3);
    chosen.choose(chosen.all().get(1));

    assertThat(runSnapshot().run().name()).isEqualTo("Other");
    assertThat(chosen.number()).isEqualTo(1);
  }

  @Test
  void anErrorIsNamedAndTheLastSoundReadingStays() {
    RunSnapshot before = runSnapshot();

    edit("health 10", "health 0");

    assertThat(chosen.whyUnusable().orElseThrow()).startsWith("Error in runs.golf: ");
    assertThat(runSnapshot()).isEqualTo(before);
  }

  @Test
  void aSlipThatHidesTheRunDoesNotTurnToAnother() {
    RunSnapshot before = runSnapshot();

    edit("run Short", "ru Short");

    assertThat(runSnapshot()).isEqualTo(before);
  }
}

package dev.puttsmith.workbench.runs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChosenRunTest extends OnRunBench {
  @Test
  void theHoleIsNeverBeyondTheRun() {
    chosen.chooseNumber(3);
    chosen.choose(chosen.all().get(1));

    assertThat(edition().run().name()).isEqualTo("Other");
    assertThat(chosen.number()).isEqualTo(1);
  }

  @Test
  void anErrorIsNamedAndTheLastSoundReadingStays() {
    Edition before = edition();

    edit("health 10", "health 0");

    assertThat(chosen.hindrance().orElseThrow()).startsWith("Error in runs.golf: ");
    assertThat(edition()).isEqualTo(before);
  }

  @Test
  void aSlipThatHidesTheRunDoesNotTurnToAnother() {
    Edition before = edition();

    edit("run Short", "ru Short");

    assertThat(edition()).isEqualTo(before);
  }
}

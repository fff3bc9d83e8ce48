package dev.puttsmith.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.ParState;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StatusTextsTest {
  @Test
  void theTitleNamesFileAndProjectAndMarksUnsavedWork() {
    Path root = Path.of("/golf/links");

    assertThat(StatusTexts.title(root, Optional.of(root.resolve("a.golf")), true))
        .isEqualTo("*a.golf – links – Puttsmith");
    assertThat(StatusTexts.title(root, Optional.empty(), false)).isEqualTo("links – Puttsmith");
  }

  @Test
  void theChecksThatWaitAreCounted() {
    ParState full = running(SolverEffort.FULL, 0.42);
    ParState draft = running(SolverEffort.DRAFT, 0);

    assertThat(StatusTexts.check(draft, List.of(full, draft)))
        .isEqualTo("Checking par of 2 holes…");
    assertThat(StatusTexts.check(ParState.UNKNOWN, List.of())).isEqualTo("Par not checked");
  }

  private static ParState running(SolverEffort effort, double progress) {
    return new ParState(Optional.empty(), false, Optional.of(effort), progress, List.of());
  }
}

package dev.puttsmith.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.solver.Effort;
import dev.puttsmith.workbench.session.ParState;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StatusWordsTest {
  @Test
  void theTitleNamesFileAndProjectAndMarksUnsavedWork() {
    Path root = Path.of("/golf/links");

    assertThat(StatusWords.title(root, Optional.of(root.resolve("a.golf")), true))
        .isEqualTo("*a.golf – links – Puttsmith");
    assertThat(StatusWords.title(root, Optional.empty(), false)).isEqualTo("links – Puttsmith");
  }

  @Test
  void theShownHolesFullCheckComesBeforeThoseThatWait() {
    ParState full = running(Effort.FULL, 0.42);
    ParState draft = running(Effort.DRAFT, 0);

    assertThat(StatusWords.check(full, List.of(full, draft))).isEqualTo("Full par check: 42%");
    assertThat(StatusWords.check(draft, List.of(full, draft)))
        .isEqualTo("Checking par of 2 holes…");
    assertThat(StatusWords.check(ParState.UNKNOWN, List.of())).isEqualTo("Par not checked");
  }

  private static ParState running(Effort effort, double progress) {
    return new ParState(Optional.empty(), false, Optional.of(effort), progress, List.of());
  }
}

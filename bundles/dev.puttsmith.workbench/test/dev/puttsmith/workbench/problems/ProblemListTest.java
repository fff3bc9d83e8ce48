package dev.puttsmith.workbench.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import org.junit.jupiter.api.Test;

class ProblemListTest extends WorkbenchTestBase {
  @Test
  void errorsComeFirstAndParFindingsAreAmongThem() {
    bench.paint(1, 1, '?');
    bench.ui.await(() -> list().count(Severity.INFO) == 1);

    assertThat(list().shown(true)).extracting(Problem::code).containsExactly("unknown-tile", "ace");
    assertThat(list().shown(false)).extracting(Problem::code).containsExactly("unknown-tile");
    assertThat(list().title()).isEqualTo("Problems (1)");
    assertThat(list().tally(Severity.ERROR)).isEqualTo("1 error");
    assertThat(list().tally(Severity.WARNING)).isEqualTo("0 warnings");
  }

  @Test
  void rowsAreCopiedAsTheCommandLinePrintsThem() {
    bench.paint(1, 1, '?');

    assertThat(list().asText(list().shown(false)))
        .matches("holes.golf:19:6: error: .+ \\[unknown-tile]\n");
  }

  private ProblemList list() {
    return ProblemList.of(
        bench.project,
        bench.workspace.snapshots().getValue().values(),
        bench.session.checks().states().getValue().values());
  }
}

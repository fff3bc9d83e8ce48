package dev.puttsmith.workbench.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.pieces.GeneratedHole;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.HoleRecipe;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HoleGenerationQueueTest extends RunWorkbenchTestBase {
  private static final HoleRequest FIRST = new HoleRequest(1, 1);
  private static final HoleRequest SECOND = new HoleRequest(2, 1);

  @Test
  void allMapsComeBeforeAnyParAndEndAsTheGeneratorMakesThem() {
    sow();
    bench.ui.await(() -> bed.latest(SECOND).isPresent());
    assertThat(bed.completed(FIRST)).isEmpty();

    finishJobs();
    assertThat(bed.completed(SECOND))
        .contains(new HoleGenerator(runSnapshot().run().recipe()).generate(2, 1));
  }

  @Test
  void aHoleFromBeforeAnEditStandsInOnlyUntilTheNewOneComes() {
    sow();
    finishJobs();
    edit("#.. // lane", "#.z");
    sow();
    assertThat(bed.latest(FIRST)).isPresent();
    assertThat(bed.completed(FIRST)).isEmpty();

    finishJobs();
    assertThat(bed.completed(FIRST).orElseThrow().hole().map().rows()).contains("#.z");
  }

  @Test
  void whatWasBegunBeforeAnEditIsDropped() {
    HoleRecipe before = runSnapshot().run().recipe();
    edit("#.. // lane", "#.z");
    bed.use(Optional.of(before), true);
    bed.request(List.of(FIRST));
    sow();

    bench.ui.await(() -> bed.latest(FIRST).isPresent());

    assertThat(bed.latest(FIRST).orElseThrow().hole().map().rows()).contains("#.z");
  }

  @Test
  void anEditThatLeavesAHoleAloneCostsNoNewPar() {
    sow();
    finishJobs();
    edit("piece Wide", "piece Wider");
    sow();

    GeneratedHole before = bed.latest(FIRST).orElseThrow();
    bench.ui.await(() -> bed.latest(FIRST).orElseThrow() != before);

    assertThat(bed.completed(FIRST)).isPresent();
  }

  private void sow() {
    bed.use(Optional.of(runSnapshot().run().recipe()), true);
    bed.request(List.of(FIRST, SECOND));
  }
}

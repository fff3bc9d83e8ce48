package dev.puttsmith.workbench.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.pieces.Generator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SeedbedTest extends OnRunBench {
  private static final Sowing FIRST = new Sowing(1, 1);
  private static final Sowing SECOND = new Sowing(2, 1);

  @Test
  void allMapsComeBeforeAnyParAndEndAsTheGeneratorMakesThem() {
    sow();
    jobs.remove().run();
    jobs.remove().run();
    assertThat(bed.latest(SECOND)).isPresent();
    assertThat(bed.ripe(FIRST)).isEmpty();

    finishJobs();
    assertThat(bed.ripe(SECOND)).contains(new Generator(edition().run().recipe()).generate(2, 1));
  }

  @Test
  void aHoleFromBeforeAnEditStandsInOnlyUntilTheNewOneComes() {
    sow();
    finishJobs();
    edit("#.. // lane", "#.z");
    sow();
    assertThat(bed.latest(FIRST)).isPresent();
    assertThat(bed.ripe(FIRST)).isEmpty();

    finishJobs();
    assertThat(bed.ripe(FIRST).orElseThrow().hole().map().rows()).contains("#.z");
  }

  @Test
  void whatWasBegunBeforeAnEditIsDropped() {
    sow();
    edit("#.. // lane", "#.z");
    sow();

    jobs.remove().run();

    assertThat(bed.latest(FIRST)).isEmpty();
  }

  @Test
  void anEditThatLeavesAHoleAloneCostsNoNewPar() {
    sow();
    finishJobs();
    edit("piece Wide", "piece Wider");
    sow();

    jobs.remove().run();

    assertThat(bed.ripe(FIRST)).isPresent();
  }

  private void sow() {
    bed.use(Optional.of(edition().run().recipe()), true);
    bed.want(List.of(FIRST, SECOND));
  }
}

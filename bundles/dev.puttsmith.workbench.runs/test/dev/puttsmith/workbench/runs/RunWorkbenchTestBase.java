package dev.puttsmith.workbench.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.core.databinding.observable.Realm;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a workbench whose project has a run of three small pieces in a column. */
public abstract class RunWorkbenchTestBase extends WorkbenchTestBase {
  private static final String RUNS =
      """
      piece Start {
        role start
        map {
          #.#
          ...
          #S#
        }
      }

      piece Lane {
        role green
        map {
          #.#
          #.. // lane
          #.#
        }
      }

      piece Wide {
        role green
        weight 0
        map {
          ...
          ...
          ...
        }
      }

      piece Finish {
        role finish
        map {
          #H#
          ...
          #.#
        }
      }

      run Short "Short Run" {
        holes 3
        health 10
        grid 1 by 3
        side 3
        stage 1 to 3 devices 0
        encounter Bricks at 3
      }

      run Other {
        holes 1
        grid 1 by 3
        side 3
      }

      golfer Rookie {}
      golfer Giant { health 5 unlock wins 1 }
      artifact BigCup "Big Cup" { description "Hard to miss." cup 150% }
      consequence Fog { guide 50% }
      encounter Bricks { game breakout damage 4 }
      """;

  protected ChosenRun chosen;
  protected HoleGenerationQueue bed;

  @BeforeEach
  void addTheRun() {
    bench.write("runs.golf", RUNS);
    bench.refresh();
    chosen = made(() -> new ChosenRun(bench.workspace));
    bed = made(() -> new HoleGenerationQueue(bench.ui));
    assertThat(chosen.whyUnusable()).isEmpty();
  }

  /** Makes something that has observables. */
  protected <T> T made(Supplier<T> maker) {
    List<T> made = new ArrayList<>();
    Realm.runWithDefault(bench.ui, () -> made.add(maker.get()));
    return made.get(0);
  }

  protected void edit(String words, String others) {
    GolfDocument document = bench.open("runs.golf");
    HeadlessWorkbench.replace(document, words, others);
    bench.settle();
  }

  protected void finishJobs() {
    bench.ui.awaitJobs();
  }

  protected RunSnapshot runSnapshot() {
    return chosen.runSnapshot().orElseThrow();
  }
}

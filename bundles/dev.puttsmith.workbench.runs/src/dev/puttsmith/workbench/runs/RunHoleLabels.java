package dev.puttsmith.workbench.runs;

import dev.puttsmith.game.runs.Run;
import java.util.List;
import java.util.stream.IntStream;

/** The labels of a run's holes, for drop-down lists. */
public final class RunHoleLabels {
  private RunHoleLabels() {}

  /** Such as "Hole 8", then "Hole 9 · Mini-boss". */
  public static List<String> of(Run run) {
    return IntStream.rangeClosed(1, run.holes())
        .mapToObj(
            hole ->
                "Hole " + hole + run.encounterAt(hole).map(boss -> " · " + boss.rank()).orElse(""))
        .toList();
  }
}

package dev.puttsmith.workbench.core;

import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParFinding;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.checks.ParCheckSolver;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A solver that finds an ace at once, or keeps a check running for as long as a test likes. */
public final class FakeParCheckSolver implements ParCheckSolver {
  public final List<String> started = new CopyOnWriteArrayList<>();
  public final List<String> cancelled = new CopyOnWriteArrayList<>();
  public final Set<String> held = ConcurrentHashMap.newKeySet();
  public final Set<String> rememberedInFull = ConcurrentHashMap.newKeySet();

  @Override
  public Optional<ParReport> cached(ParCheck check, Hole hole) {
    return Optional.of(report(check, hole))
        .filter(report -> rememberedInFull.contains(hole.name()));
  }

  @Override
  public ParReport run(ParCheck check, Hole hole, SolverProgress progress) {
    String job =
        hole.name()
            + " "
            + check.effort()
            + " "
            + check.playersWith(hole.goals().audience()).size();
    started.add(job);
    progress.reached(0.5);
    while (held.contains(job)) {
      if (progress.cancelled()) {
        cancelled.add(job);
        throw new CancellationException();
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
    }
    return report(check, hole);
  }

  private static ParReport report(ParCheck check, Hole hole) {
    List<ParFinding> ace =
        List.of(new ParFinding(ParFinding.Kind.ACE, "An ace is possible", List.of()));
    return new ParReport(
        check.effort(),
        hole.goals().audience(),
        hole.par(),
        OptionalInt.of(2),
        Optional.empty(),
        Optional.empty(),
        AceMap.NONE,
        List.of(),
        List.of(),
        ace,
        1);
  }
}

package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The settings of a par check, and the entry point that runs it. The same hole gives the same
 * report on any number of threads.
 *
 * @param players who is to play; the regular player must be among them
 * @param cached whether reports are kept in the user's cache folder, by the hole's content
 */
public record ParCheck(SolverEffort effort, List<Player> players, int threads, boolean cached) {
  /** The quick check, which follows the regular player alone. */
  public static ParCheck draft() {
    return new ParCheck(SolverEffort.DRAFT, List.of(Player.REGULAR), cores(), true);
  }

  /** The full check, with the built-in players. */
  public static ParCheck full() {
    return new ParCheck(SolverEffort.FULL, Player.BUILT_IN, cores(), true);
  }

  private static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  public ParCheck withPlayers(List<Player> newPlayers) {
    return new ParCheck(effort, List.copyOf(newPlayers), threads, cached);
  }

  public ParCheck withThreads(int newThreads) {
    return new ParCheck(effort, players, newThreads, cached);
  }

  public ParCheck uncached() {
    return new ParCheck(effort, players, threads, false);
  }

  /** The report that {@link #run} would give, if the cache has it. */
  public Optional<ParReport> cachedReport(Hole hole) {
    return find(withoutPar(hole)).flatMap(it -> it.withPar(hole.par())).or(() -> find(hole));
  }

  /**
   * Checks a hole that has a tee and a cup. What is measured does not depend on the declared par,
   * and is kept when that changes.
   *
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public ParReport run(Hole hole, SolverProgress progress) {
    ParReport measured = findOrKeep(withoutPar(hole), () -> measure(hole, progress));
    return measured
        .withPar(hole.par())
        .orElseGet(
            () ->
                findOrKeep(
                    hole,
                    () ->
                        new ParSolver(hole, 0, this, SolverBudget.of(effort), progress)
                            .searchWithinPar(measured)));
  }

  private ParReport measure(Hole hole, SolverProgress progress) {
    int tees = hole.tees().size();
    return TeeReportPool.of(
        IntStream.range(0, tees)
            .mapToObj(
                tee ->
                    new ParSolver(
                            hole, tee, this, SolverBudget.of(effort), progress.part(tee, tees))
                        .measure())
            .toList());
  }

  private static Hole withoutPar(Hole hole) {
    return hole.withPar(OptionalInt.empty());
  }

  private Optional<ParReport> find(Hole hole) {
    return cached ? ParCache.ofUser().find(hole, this) : Optional.empty();
  }

  private ParReport findOrKeep(Hole hole, Supplier<ParReport> solving) {
    return find(hole)
        .orElseGet(
            () -> {
              ParReport report = solving.get();
              if (cached) {
                ParCache.ofUser().store(hole, this, report);
              }
              return report;
            });
  }
}

package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The settings of a par check, and the entry point that runs it. The same hole gives the same
 * report on any number of threads.
 *
 * @param players who is to play besides the hole's audience
 * @param cached whether reports are kept in the user's cache folder, by the hole's content
 */
public record ParCheck(SolverEffort effort, List<Player> players, int threads, boolean cached) {
  /** The quick check, which follows the audience alone. */
  public static ParCheck draft() {
    return new ParCheck(SolverEffort.DRAFT, List.of(), cores(), true);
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

  public ParCheck withEffort(SolverEffort newEffort) {
    return new ParCheck(newEffort, players, threads, cached);
  }

  public ParCheck withThreads(int newThreads) {
    return new ParCheck(effort, players, newThreads, cached);
  }

  public ParCheck uncached() {
    return new ParCheck(effort, players, threads, false);
  }

  /** The report that {@link #run} would give, if the cache has it. */
  public Optional<ParReport> cachedReport(Hole hole) {
    return find(withoutPar(hole))
        .flatMap(it -> it.withPar(hole.par()))
        .or(() -> find(hole))
        .map(report -> report.heldTo(hole.goals().limits()));
  }

  /**
   * Checks a hole that has a tee and a cup. What is measured does not depend on the declared par or
   * on limits, and is kept when they change.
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
                            .searchWithinPar(measured)))
        .heldTo(hole.goals().limits());
  }

  /** The audience comes last if it is not among the players, and takes a namesake's place. */
  public List<Player> playersWith(Player audience) {
    Map<String, Player> byName = new LinkedHashMap<>();
    players.forEach(player -> byName.put(player.name(), player));
    byName.put(audience.name(), audience);
    return List.copyOf(byName.values());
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

package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import java.util.List;
import java.util.Optional;

/**
 * A way to check par. The same hole gives the same report on any number of threads.
 *
 * @param players who is to play; the regular player must be among them
 * @param cached whether reports are kept in the user's cache folder, by the hole's content
 */
public record ParCheck(Effort effort, List<Player> players, int threads, boolean cached) {
  /** The quick check, which follows the regular player alone. */
  public static ParCheck draft() {
    return new ParCheck(Effort.DRAFT, List.of(Player.REGULAR), cores(), true);
  }

  /** The full check, with the built-in players. */
  public static ParCheck full() {
    return new ParCheck(Effort.FULL, Player.BUILT_IN, cores(), true);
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
  public Optional<ParReport> remembered(Hole hole) {
    return cached ? ParCache.ofUser().find(hole, this) : Optional.empty();
  }

  /**
   * Checks a hole that has a tee and a cup.
   *
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public ParReport run(Hole hole, Progress progress) {
    return remembered(hole).orElseGet(() -> solve(hole, progress));
  }

  private ParReport solve(Hole hole, Progress progress) {
    ParReport report = new Solver(hole, this, Budget.of(effort), progress).solve();
    if (cached) {
      ParCache.ofUser().keep(hole, this, report);
    }
    return report;
  }
}

package dev.puttsmith.solver.balance;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.runs.Career;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.solver.SolverProgress;
import java.util.List;

/**
 * The settings for measuring how hard a run is, and the entry point that measures it. The same
 * rules give the same report on any number of threads.
 *
 * @param runs how many each player plays, and again with each artifact
 * @param pool how many holes are generated and played; at least one of each stage is
 * @param cached whether the rounds on them are kept in the user's cache folder
 */
public record BalanceCheck(
    Rulebook rulebook,
    Run run,
    Loadout loadout,
    List<Player> players,
    int runs,
    int pool,
    int threads,
    boolean cached) {
  public static final int STANDARD_RUNS = 1000;
  public static final int STANDARD_POOL = 24;

  /** The share of a first answer's time that goes to the pool. */
  private static final double POOL_SHARE = 0.9;

  public BalanceCheck {
    players = List.copyOf(players);
    if (runs < 1 || pool < 1) {
      throw new IllegalArgumentException("It takes at least one run and one hole");
    }
  }

  /** With the built-in players, and the golfer and the club that a new player has. */
  public static BalanceCheck of(Rulebook rulebook, Run run) {
    return new BalanceCheck(
        rulebook,
        run,
        new Career(rulebook).defaultLoadout(),
        Player.BUILT_IN,
        STANDARD_RUNS,
        STANDARD_POOL,
        Runtime.getRuntime().availableProcessors(),
        true);
  }

  public BalanceCheck withLoadout(Loadout newLoadout) {
    return new BalanceCheck(rulebook, run, newLoadout, players, runs, pool, threads, cached);
  }

  public BalanceCheck withPlayers(List<Player> newPlayers) {
    return new BalanceCheck(rulebook, run, loadout, newPlayers, runs, pool, threads, cached);
  }

  public BalanceCheck withSize(int newRuns, int newPool) {
    return new BalanceCheck(rulebook, run, loadout, players, newRuns, newPool, threads, cached);
  }

  public BalanceCheck withThreads(int newThreads) {
    return new BalanceCheck(rulebook, run, loadout, players, runs, pool, newThreads, cached);
  }

  public BalanceCheck uncached() {
    return new BalanceCheck(rulebook, run, loadout, players, runs, pool, threads, false);
  }

  /**
   * Plays the pool, and then the runs.
   *
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   * @throws dev.puttsmith.game.pieces.NoHoleException if the run's pieces cannot make a hole
   * @throws dev.puttsmith.solver.NoRouteException if they make one that cannot be finished
   */
  public BalanceReport measure(SolverProgress progress) {
    BalanceHolePool holes = new BalanceHolePool(this, new StepProgress(progress, 0, POOL_SHARE));
    StepProgress steps = new StepProgress(progress, POOL_SHARE, 1);
    steps.expect(players.size() * (1 + rulebook.artifacts().size()));
    List<BalanceReport.PlayerResult> showings =
        players.stream()
            .map(player -> new RunSimulator(this, holes, player, steps).simulate())
            .toList();
    progress.reached(1);
    return new BalanceReport(run, loadout, runs, holes.size(), showings);
  }
}

package dev.puttsmith.solver.balance;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Run;
import java.util.List;

/**
 * How hard a run is. Rates and shares go from 0 to 1.
 *
 * @param runs how many each player played
 * @param pool how many different holes were drawn from
 * @param players in the order in which they were asked for
 */
public record BalanceReport(
    Run run, Loadout loadout, int runs, int pool, List<PlayerResult> players) {
  /**
   * One player's runs.
   *
   * @param margin the win rate's 95% margin of error, for this pool
   * @param holes one for each hole of the run
   * @param artifacts the most helpful first, and so the worst consequence last
   */
  public record PlayerResult(
      Player player,
      double winRate,
      double margin,
      List<Checkpoint> holes,
      List<ArtifactImpact> artifacts) {
    public ArtifactImpact worthOf(Artifact artifact) {
      return artifacts.stream()
          .filter(it -> it.artifact().equals(artifact))
          .findFirst()
          .orElseThrow();
    }
  }

  /**
   * One hole of the run. Health is that of the runs that finished it, before the wheel; 0 if none.
   *
   * @param reached the share of all runs that came to it
   * @param ended the share of all runs that failed on it
   * @param lowHealth a tenth had less
   * @param highHealth a tenth had more
   */
  public record Checkpoint(
      int hole, double reached, double ended, double meanHealth, int lowHealth, int highHealth) {}

  /**
   * What changes when the same runs are started with one artifact or consequence.
   *
   * @param winRate the change in the win rate
   * @param health the change in the mean health at the end, where a failed run has none
   * @param strokes the change in strokes a hole; 0 unless it changes the physics
   * @param measured false when it only changes the ghost line, which these players do not use
   */
  public record ArtifactImpact(
      Artifact artifact, double winRate, double health, double strokes, boolean measured) {}
}

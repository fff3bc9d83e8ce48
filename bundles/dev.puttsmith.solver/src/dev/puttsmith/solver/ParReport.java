package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * All that a par check found.
 *
 * @param declaredPar the par in the file
 * @param suggestedPar empty unless the regular player has a score
 * @param best the route with the fewest strokes that was found
 * @param followed the players who played rounds, in the order asked for
 * @param traps reachable spots that certainly have no way on, in the profile's unit
 * @param work what the check cost, in the units of {@link dev.puttsmith.physics.ShotSimulator#work}
 */
public record ParReport(
    SolverEffort effort,
    OptionalInt declaredPar,
    OptionalInt suggestedPar,
    Optional<ShotRoute> best,
    List<PlayerReport> followed,
    List<Point> traps,
    List<ParFinding> findings,
    long work) {
  /** The par to play against: the declared one, or else the suggested one. */
  public OptionalInt par() {
    return declaredPar.isPresent() ? declaredPar : suggestedPar;
  }

  /**
   * The same measurements, judged against another declared par. Empty if either par is below the
   * best route, which takes a search of its own.
   */
  public Optional<ParReport> withPar(OptionalInt par) {
    int fewest = best.map(ShotRoute::strokes).orElse(0);
    return fewest > par.orElse(fewest) || fewest > declaredPar.orElse(fewest)
        ? Optional.empty()
        : Optional.of(ParFindingRules.judge(this, par, new RouteFinder.Routes(best, false), 0));
  }

  /** The players who have a score. */
  public List<PlayerReport> players() {
    return followed.stream().filter(PlayerReport::hasScore).toList();
  }

  /** Empty unless the player has a score. */
  public Optional<PlayerReport> of(Player player) {
    return players().stream().filter(report -> report.player().equals(player)).findFirst();
  }
}

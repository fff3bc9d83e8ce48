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
 * @param suggestedPar empty when no player could be followed to the cup
 * @param best the route with the fewest strokes that was found
 * @param players in the order asked for; none when there is no suggested par
 * @param traps reachable spots with no way on, in the profile's unit
 * @param shots how many shots the check played
 */
public record ParReport(
    Effort effort,
    OptionalInt declaredPar,
    OptionalInt suggestedPar,
    Optional<Route> best,
    List<PlayerReport> players,
    List<Point> traps,
    List<Finding> findings,
    long shots) {
  /** The par to play against: the declared one, or else the suggested one. */
  public OptionalInt par() {
    return declaredPar.isPresent() ? declaredPar : suggestedPar;
  }

  public Optional<PlayerReport> of(Player player) {
    return players.stream().filter(report -> report.player().equals(player)).findFirst();
  }
}

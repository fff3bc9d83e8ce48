package dev.puttsmith.solver;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * All that a par check found.
 *
 * @param declaredPar the par in the file
 * @param suggestedPar empty unless the audience has a score
 * @param best the route with the fewest strokes that was found
 * @param forgiving the route that the audience chooses, knowing that they err
 * @param followed the players who played rounds, in the order asked for
 * @param traps reachable spots that certainly have no way on, in the profile's unit
 * @param work what the check cost, in the units of {@link dev.puttsmith.physics.ShotSimulator#work}
 */
public record ParReport(
    SolverEffort effort,
    Player audience,
    OptionalInt declaredPar,
    OptionalInt suggestedPar,
    Optional<ShotRoute> best,
    Optional<ShotRoute> forgiving,
    AceMap aces,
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

  /** The audience's figures, if they have a score. */
  public Optional<PlayerReport> ofAudience() {
    return of(audience);
  }

  /** The audience's expected score. */
  public OptionalDouble score() {
    return ofAudience().stream().mapToDouble(PlayerReport::expected).findFirst();
  }

  /** The routes that skip what every route is meant to use. */
  public List<ShotRoute> skips() {
    return findings.stream().flatMap(finding -> finding.route().stream()).toList();
  }

  /** With findings for the limits that the audience does not keep to. */
  ParReport heldTo(Dials limits) {
    Stream<ParFinding> misses =
        ofAudience().stream().flatMap(player -> GoalRules.misses(player, limits).stream());
    return new ParReport(
        effort,
        audience,
        declaredPar,
        suggestedPar,
        best,
        forgiving,
        aces,
        followed,
        traps,
        Stream.concat(findings.stream(), misses)
            .sorted(Comparator.comparing(ParFinding::kind))
            .toList(),
        work);
  }
}

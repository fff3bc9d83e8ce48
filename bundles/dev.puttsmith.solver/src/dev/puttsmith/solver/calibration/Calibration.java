package dev.puttsmith.solver.calibration;

import dev.puttsmith.game.Player;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A player who scores as some people did.
 *
 * @param rows one for each hole that took part
 * @param atLimit whether the people play better or worse than any player that can be fitted
 */
public record Calibration(Player player, List<Row> rows, boolean atLimit) {
  /**
   * One hole.
   *
   * @param fitted the player's score on it
   * @param leftOut that of a player who is fitted to the other holes; empty without any
   */
  public record Row(HoleScore people, double fitted, OptionalDouble leftOut) {}

  /** The mean error in strokes on holes that are left out of the fit, one at a time. */
  public OptionalDouble leftOutError() {
    return rows.stream()
        .flatMapToDouble(
            row -> row.leftOut.stream().map(score -> Math.abs(score - row.people.strokes())))
        .average();
  }
}

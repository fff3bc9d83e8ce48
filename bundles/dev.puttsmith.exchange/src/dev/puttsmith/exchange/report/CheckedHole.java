package dev.puttsmith.exchange.report;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import java.util.List;
import java.util.Optional;

/**
 * A hole with its par report.
 *
 * @param remarks the report's findings, without those that the file silences
 */
public record CheckedHole(Hole hole, ParReport report, List<Remark> remarks) {
  /** A finding, as the user is told of it. */
  public record Remark(Severity severity, String code, String message) {}

  /** The names of all who played any of these holes, in order of appearance. */
  public static List<String> playersOn(List<CheckedHole> holes) {
    return holes.stream()
        .flatMap(hole -> hole.report.players().stream())
        .map(player -> player.player().name())
        .distinct()
        .toList();
  }

  Optional<PlayerReport> of(String player) {
    return report.players().stream()
        .filter(each -> each.player().name().equals(player))
        .findFirst();
  }
}

package dev.puttsmith.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.solver.balance.BalanceReport;
import java.util.Optional;

/** What {@code balance --json} prints. */
final class BalanceJson {
  private BalanceJson() {}

  static JsonElement of(BalanceReport report) {
    Fields players = new Fields();
    report.players().forEach(it -> players.with(it.player().name(), of(it, report.run())));
    return new Fields()
        .with("run", report.run().name())
        .with("title", report.run().title())
        .with("golfer", orNull(report.loadout().golfer().map(Gear::name)))
        .with("club", orNull(report.loadout().club().map(Gear::name)))
        .with("runs", report.runs())
        .with("pool", report.pool())
        .with("players", players.json())
        .json();
  }

  private static JsonElement of(BalanceReport.Showing showing, Run run) {
    return new Fields()
        .with("winRate", showing.winRate())
        .with("margin", showing.margin())
        .with("holes", showing.holes(), hole -> of(hole, run))
        .with("artifacts", showing.artifacts(), BalanceJson::of)
        .json();
  }

  private static JsonElement of(BalanceReport.Checkpoint hole, Run run) {
    return new Fields()
        .with("hole", hole.hole())
        .with("encounter", orNull(run.encounterAt(hole.hole()).map(Encounter::name)))
        .with("reached", hole.reached())
        .with("ended", hole.ended())
        .with("meanHealth", hole.meanHealth())
        .with("lowHealth", hole.lowHealth())
        .with("highHealth", hole.highHealth())
        .json();
  }

  private static JsonElement of(BalanceReport.Worth worth) {
    return new Fields()
        .with("name", worth.artifact().name())
        .with("title", worth.artifact().title())
        .with("consequence", worth.artifact().bad())
        .with("measured", worth.measured())
        .with("winRate", worth.winRate())
        .with("health", worth.health())
        .with("strokes", worth.strokes())
        .json();
  }

  private static JsonElement orNull(Optional<String> name) {
    return name.<JsonElement>map(JsonPrimitive::new).orElse(JsonNull.INSTANCE);
  }
}

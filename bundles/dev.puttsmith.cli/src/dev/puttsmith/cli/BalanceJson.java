package dev.puttsmith.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.JsonObjectBuilder;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.solver.balance.BalanceReport;
import java.util.Optional;

/** What {@code balance --json} prints. */
final class BalanceJson {
  private BalanceJson() {}

  static JsonElement of(BalanceReport report) {
    JsonObjectBuilder players = new JsonObjectBuilder();
    report.players().forEach(it -> players.with(it.player().name(), of(it, report.run())));
    return new JsonObjectBuilder()
        .with("run", report.run().name())
        .with("title", report.run().title())
        .with("golfer", orNull(report.loadout().golfer().map(Gear::name)))
        .with("club", orNull(report.loadout().club().map(Gear::name)))
        .with("runs", report.runs())
        .with("pool", report.pool())
        .with("players", players.json())
        .json();
  }

  private static JsonElement of(BalanceReport.PlayerResult playerResult, Run run) {
    return new JsonObjectBuilder()
        .with("winRate", playerResult.winRate())
        .with("margin", playerResult.margin())
        .with("holes", playerResult.holes(), hole -> of(hole, run))
        .with("artifacts", playerResult.artifacts(), BalanceJson::of)
        .json();
  }

  private static JsonElement of(BalanceReport.Checkpoint hole, Run run) {
    return new JsonObjectBuilder()
        .with("hole", hole.hole())
        .with("encounter", orNull(run.encounterAt(hole.hole()).map(Encounter::name)))
        .with("reached", hole.reached())
        .with("ended", hole.ended())
        .with("meanHealth", hole.meanHealth())
        .with("lowHealth", hole.lowHealth())
        .with("highHealth", hole.highHealth())
        .json();
  }

  private static JsonElement of(BalanceReport.ArtifactImpact impact) {
    return new JsonObjectBuilder()
        .with("name", impact.artifact().name())
        .with("title", impact.artifact().title())
        .with("consequence", impact.artifact().bad())
        .with("measured", impact.measured())
        .with("winRate", impact.winRate())
        .with("health", impact.health())
        .with("strokes", impact.strokes())
        .json();
  }

  private static JsonElement orNull(Optional<String> name) {
    return name.<JsonElement>map(JsonPrimitive::new).orElse(JsonNull.INSTANCE);
  }
}

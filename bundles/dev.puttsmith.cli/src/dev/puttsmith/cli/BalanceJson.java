package dev.puttsmith.cli;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.solver.balance.BalanceReport;

/** What {@code balance --json} prints. */
final class BalanceJson {
  private BalanceJson() {}

  static DataBuilder of(BalanceReport report) {
    DataBuilder players = new DataBuilder();
    report.players().forEach(it -> players.with(it.player().name(), of(it, report.run())));
    return new DataBuilder()
        .with("run", report.run().name())
        .with("title", report.run().title())
        .withOrNull("golfer", report.loadout().golfer(), Gear::name)
        .withOrNull("club", report.loadout().club(), Gear::name)
        .with("runs", report.runs())
        .with("pool", report.pool())
        .with("players", players);
  }

  private static DataBuilder of(BalanceReport.PlayerResult playerResult, Run run) {
    return new DataBuilder()
        .with("winRate", playerResult.winRate())
        .with("margin", playerResult.margin())
        .with("holes", playerResult.holes(), hole -> of(hole, run))
        .with("artifacts", playerResult.artifacts(), BalanceJson::of);
  }

  private static DataBuilder of(BalanceReport.Checkpoint hole, Run run) {
    return new DataBuilder()
        .with("hole", hole.hole())
        .withOrNull("encounter", run.encounterAt(hole.hole()), Encounter::name)
        .with("reached", hole.reached())
        .with("ended", hole.ended())
        .with("meanHealth", hole.meanHealth())
        .with("lowHealth", hole.lowHealth())
        .with("highHealth", hole.highHealth());
  }

  private static DataBuilder of(BalanceReport.ArtifactImpact impact) {
    return new DataBuilder()
        .with("name", impact.artifact().name())
        .with("title", impact.artifact().title())
        .with("consequence", impact.artifact().bad())
        .with("measured", impact.measured())
        .with("winRate", impact.winRate())
        .with("health", impact.health())
        .with("strokes", impact.strokes());
  }
}

package dev.puttsmith.cli;

import dev.puttsmith.exchange.json.ShotJson;
import dev.puttsmith.exchange.report.CheckedHole;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.ShotRoute;
import java.util.List;

/** A hole in {@code par --json}. */
final class ParJson {
  private ParJson() {}

  static DataBuilder of(CheckedHole checked) {
    ParReport report = checked.report();
    DataBuilder players = new DataBuilder();
    report.players().forEach(player -> players.with(player.player().name(), of(player)));
    DataBuilder givingUp = new DataBuilder();
    report.followed().stream()
        .filter(PlayerReport::givesUp)
        .forEach(player -> givingUp.with(player.player().name(), player.giveUpChance()));
    return new DataBuilder()
        .with("name", checked.hole().name())
        .with("title", checked.hole().title())
        .with("unit", checked.hole().physics().unit().symbol())
        .withOrNull("par", report.par())
        .withOrNull("declaredPar", report.declaredPar())
        .withOrNull("suggestedPar", report.suggestedPar())
        .with("audience", report.audience().name())
        .withOrNull("best", report.best(), ParJson::of)
        .withOrNull("forgiving", report.forgiving(), ParJson::of)
        .with("skips", report.skips(), ParJson::of)
        .with(
            "aces",
            new DataBuilder()
                .with("tried", (int) report.aces().tried())
                .with("found", report.aces().found())
                .with(
                    "shots",
                    report.aces().aces(),
                    ace -> List.of(ace.angle(), ace.speed(), ace.time())))
        .with("players", players)
        .with("givingUp", givingUp);
  }

  private static DataBuilder of(ShotRoute route) {
    return new DataBuilder()
        .with("strokes", route.strokes())
        .with("shots", route.shots(), ShotJson::of);
  }

  private static DataBuilder of(PlayerReport player) {
    return new DataBuilder()
        .with("expected", player.expected())
        .with("predicted", player.predicted())
        .with("played", player.played())
        .with("standardError", player.standardError())
        .with("aceChance", player.aceChance())
        .with("waterChance", player.waterChance())
        .with("giveUpChance", player.giveUpChance())
        .with("scores", player.scores());
  }
}

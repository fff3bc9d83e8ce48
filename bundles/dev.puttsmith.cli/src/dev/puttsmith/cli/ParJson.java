package dev.puttsmith.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.JsonObjectBuilder;
import dev.puttsmith.exchange.json.ShotJson;
import dev.puttsmith.exchange.report.CheckedHole;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.ShotRoute;

/** A hole in {@code par --json}. */
final class ParJson {
  private ParJson() {}

  static JsonObjectBuilder of(CheckedHole checked) {
    ParReport report = checked.report();
    JsonObjectBuilder players = new JsonObjectBuilder();
    report.players().forEach(player -> players.with(player.player().name(), of(player)));
    JsonObjectBuilder givingUp = new JsonObjectBuilder();
    report.followed().stream()
        .filter(PlayerReport::givesUp)
        .forEach(player -> givingUp.with(player.player().name(), player.giveUpChance()));
    return new JsonObjectBuilder()
        .with("name", checked.hole().name())
        .with("title", checked.hole().title())
        .with("unit", checked.hole().physics().unit().symbol())
        .with("par", report.par())
        .with("declaredPar", report.declaredPar())
        .with("suggestedPar", report.suggestedPar())
        .with("best", report.best().map(ParJson::of).orElse(JsonNull.INSTANCE))
        .with("players", players.json())
        .with("givingUp", givingUp.json());
  }

  private static JsonElement of(ShotRoute route) {
    return new JsonObjectBuilder()
        .with("strokes", route.strokes())
        .with("shots", route.shots(), ShotJson::of)
        .json();
  }

  private static JsonElement of(PlayerReport player) {
    return new JsonObjectBuilder()
        .with("expected", player.expected())
        .with("predicted", player.predicted())
        .with("played", player.played())
        .with("standardError", player.standardError())
        .with("aceChance", player.aceChance())
        .with("waterChance", player.waterChance())
        .with("giveUpChance", player.giveUpChance())
        .with("scores", player.scores(), JsonPrimitive::new)
        .json();
  }
}

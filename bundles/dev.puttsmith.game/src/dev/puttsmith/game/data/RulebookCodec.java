package dev.puttsmith.game.data;

import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.game.runs.StatisticGoal;
import java.util.List;

/** Converts runs, and what a player chooses and wins in them, to and from JSON trees. */
final class RulebookCodec {
  private RulebookCodec() {}

  static DataBuilder of(Rulebook rules, List<Piece> library) {
    return new DataBuilder()
        .with("runs", rules.runs(), run -> of(run, library))
        .with("golfers", rules.golfers(), RulebookCodec::of)
        .with("clubs", rules.clubs(), RulebookCodec::of)
        .with("artifacts", rules.artifacts(), RulebookCodec::of)
        .with("achievements", rules.achievements(), RulebookCodec::of);
  }

  static Rulebook rulebook(DataReader data, List<Piece> library) {
    return new Rulebook(
        data.get("runs").each(run -> run(run, library)),
        data.get("golfers").each(RulebookCodec::gear),
        data.get("clubs").each(RulebookCodec::gear),
        data.get("artifacts").each(RulebookCodec::artifact),
        data.get("achievements").each(RulebookCodec::achievement));
  }

  private static DataBuilder of(Run run, List<Piece> library) {
    return named(run.name(), run.title(), run.description())
        .with("after", run.after(), name -> name)
        .with("dials", run.dials())
        .with("encounters", run.meetings(), RulebookCodec::of)
        .with("recipe", PieceCodec.of(run.recipe(), library));
  }

  private static Run run(DataReader data, List<Piece> library) {
    return new Run(
        data.get("name").text(),
        data.get("title").text(),
        data.get("description").text(),
        data.get("after").present().map(DataReader::text),
        PieceCodec.recipe(data.get("recipe"), library),
        data.get("dials").dials(),
        data.get("encounters").each(RulebookCodec::scheduled));
  }

  private static DataBuilder of(Run.ScheduledEncounter scheduled) {
    Encounter encounter = scheduled.encounter();
    return named(encounter.name(), encounter.title(), encounter.description())
        .with("hole", scheduled.hole())
        .with("game", encounter.kind())
        .with("dials", encounter.dials());
  }

  private static Run.ScheduledEncounter scheduled(DataReader data) {
    return new Run.ScheduledEncounter(
        data.get("hole").whole(),
        new Encounter(
            data.get("name").text(),
            data.get("title").text(),
            data.get("description").text(),
            data.get("game").oneOf(Encounter.Kind.values()),
            data.get("dials").dials()));
  }

  private static DataBuilder of(Gear gear) {
    return named(gear.name(), gear.title(), gear.description())
        .with("dials", gear.effects())
        .with("unlock", gear.unlock(), RulebookCodec::of);
  }

  private static Gear gear(DataReader data) {
    return new Gear(
        data.get("name").text(),
        data.get("title").text(),
        data.get("description").text(),
        data.get("dials").dials(),
        data.get("unlock").present().map(RulebookCodec::goal));
  }

  private static DataBuilder of(Artifact artifact) {
    return named(artifact.name(), artifact.title(), artifact.description())
        .with("consequence", artifact.bad())
        .with("dials", artifact.dials())
        .with("art", artifact.art(), ThemeCodec::of);
  }

  private static Artifact artifact(DataReader data) {
    return new Artifact(
        data.get("name").text(),
        data.get("title").text(),
        data.get("description").text(),
        data.get("consequence").flag(),
        data.get("dials").dials(),
        ThemeCodec.artOf(data));
  }

  private static DataBuilder of(Achievement achievement) {
    return named(achievement.name(), achievement.title(), achievement.description())
        .with("goal", of(achievement.goal()));
  }

  private static Achievement achievement(DataReader data) {
    return new Achievement(
        data.get("name").text(),
        data.get("title").text(),
        data.get("description").text(),
        goal(data.get("goal")));
  }

  private static DataBuilder of(StatisticGoal goal) {
    return new DataBuilder()
        .with("statistic", goal.statistic().keyword())
        .with("value", goal.value());
  }

  private static StatisticGoal goal(DataReader data) {
    return new StatisticGoal(
        data.get("statistic").oneOf(List.of(Statistic.values()), Statistic::keyword),
        data.get("value").whole());
  }

  private static DataBuilder named(String name, String title, String description) {
    return new DataBuilder()
        .with("name", name)
        .with("title", title)
        .with("description", description);
  }
}

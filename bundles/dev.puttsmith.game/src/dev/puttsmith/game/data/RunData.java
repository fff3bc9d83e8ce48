package dev.puttsmith.game.data;

import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Goal;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.Statistic;
import java.util.List;

/** Converts runs, and what a player chooses and wins in them, to and from JSON trees. */
final class RunData {
  private RunData() {}

  static Tree of(Rulebook rules, List<Piece> library) {
    return new Tree()
        .with("runs", rules.runs(), run -> of(run, library))
        .with("golfers", rules.golfers(), RunData::of)
        .with("clubs", rules.clubs(), RunData::of)
        .with("artifacts", rules.artifacts(), RunData::of)
        .with("achievements", rules.achievements(), RunData::of);
  }

  static Rulebook rulebook(Data data, List<Piece> library) {
    return new Rulebook(
        data.get("runs").each(run -> run(run, library)),
        data.get("golfers").each(RunData::gear),
        data.get("clubs").each(RunData::gear),
        data.get("artifacts").each(RunData::artifact),
        data.get("achievements").each(RunData::achievement));
  }

  private static Tree of(Run run, List<Piece> library) {
    return named(run.name(), run.title(), run.description())
        .with("after", run.after(), name -> name)
        .with("dials", run.dials())
        .with("encounters", run.meetings(), RunData::of)
        .with("recipe", PieceData.of(run.recipe(), library));
  }

  private static Run run(Data data, List<Piece> library) {
    return new Run(
        data.get("name").text(),
        data.get("title").text(),
        data.get("description").text(),
        data.get("after").present().map(Data::text),
        PieceData.recipe(data.get("recipe"), library),
        data.get("dials").dials(),
        data.get("encounters").each(RunData::meeting));
  }

  private static Tree of(Run.Meeting meeting) {
    Encounter encounter = meeting.encounter();
    return named(encounter.name(), encounter.title(), encounter.description())
        .with("hole", meeting.hole())
        .with("game", encounter.kind())
        .with("dials", encounter.dials());
  }

  private static Run.Meeting meeting(Data data) {
    return new Run.Meeting(
        data.get("hole").whole(),
        new Encounter(
            data.get("name").text(),
            data.get("title").text(),
            data.get("description").text(),
            data.get("game").oneOf(Encounter.Kind.values()),
            data.get("dials").dials()));
  }

  private static Tree of(Gear gear) {
    return named(gear.name(), gear.title(), gear.description())
        .with("dials", gear.effects())
        .with("unlock", gear.unlock(), RunData::of);
  }

  private static Gear gear(Data data) {
    return new Gear(
        data.get("name").text(),
        data.get("title").text(),
        data.get("description").text(),
        data.get("dials").dials(),
        data.get("unlock").present().map(RunData::goal));
  }

  private static Tree of(Artifact artifact) {
    return named(artifact.name(), artifact.title(), artifact.description())
        .with("consequence", artifact.bad())
        .with("dials", artifact.dials())
        .with("art", artifact.art(), ThemeData::of);
  }

  private static Artifact artifact(Data data) {
    return new Artifact(
        data.get("name").text(),
        data.get("title").text(),
        data.get("description").text(),
        data.get("consequence").flag(),
        data.get("dials").dials(),
        ThemeData.artOf(data));
  }

  private static Tree of(Achievement achievement) {
    return named(achievement.name(), achievement.title(), achievement.description())
        .with("goal", of(achievement.goal()));
  }

  private static Achievement achievement(Data data) {
    return new Achievement(
        data.get("name").text(),
        data.get("title").text(),
        data.get("description").text(),
        goal(data.get("goal")));
  }

  private static Tree of(Goal goal) {
    return new Tree().with("statistic", goal.statistic().keyword()).with("value", goal.value());
  }

  private static Goal goal(Data data) {
    return new Goal(
        data.get("statistic").oneOf(List.of(Statistic.values()), Statistic::keyword),
        data.get("value").whole());
  }

  private static Tree named(String name, String title, String description) {
    return new Tree().with("name", name).with("title", title).with("description", description);
  }
}

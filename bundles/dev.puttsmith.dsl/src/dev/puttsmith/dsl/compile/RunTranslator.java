package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.StatisticGoal;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MAchievement;
import dev.puttsmith.model.golf.MArtifact;
import dev.puttsmith.model.golf.MClub;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MEncounter;
import dev.puttsmith.model.golf.MGear;
import dev.puttsmith.model.golf.MGoal;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MGolfer;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MScheduledEncounter;
import dev.puttsmith.model.golf.MStage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;

/** Translates runs, and all that a player meets in them, to the records of the game. */
public final class RunTranslator {

  private RunTranslator() {}

  /** All that a part's file sees. */
  public static Rulebook rulebookInScope(EObject part, Function<MRun, Run> runs) {
    ModelFile home = ModelFile.of(part);
    return new Rulebook(
        home.inScope(MRun.class).map(runs).toList(),
        home.inScope(MGolfer.class).map(RunTranslator::gear).toList(),
        home.inScope(MClub.class).map(RunTranslator::gear).toList(),
        home.inScope(MArtifact.class).map(RunTranslator::artifact).toList(),
        home.inScope(MAchievement.class).flatMap(each -> achievement(each).stream()).toList());
  }

  public static Run run(MRun run) {
    List<Run.ScheduledEncounter> meetings = new ArrayList<>();
    for (MScheduledEncounter clause : run.getEncounters()) {
      ModelQueries.linked(clause.getEncounter())
          .ifPresent(
              met ->
                  meetings.add(
                      new Run.ScheduledEncounter(
                          DialReader.count(clause, MGolfPackage.Literals.SCHEDULED_ENCOUNTER__HOLE),
                          encounter(met))));
    }
    return new Run(
        run.getName(),
        ModelQueries.title(run),
        ModelQueries.text(run.getDescription()),
        prerequisiteOf(run).map(MDeclaration::getName),
        recipe(run),
        DialReader.read(run, 1).without(RunDials.SIDE),
        meetings);
  }

  /** The run that must be won first. */
  public static Optional<MRun> prerequisiteOf(MRun run) {
    return ModelQueries.linked(run.getAfter());
  }

  public static Stage stage(MStage stage) {
    int from = DialReader.count(stage, MGolfPackage.Literals.STAGE__FROM);
    return new Stage(
        from,
        stage.isSetTo() ? DialReader.count(stage, MGolfPackage.Literals.STAGE__TO) : from,
        ModelQueries.words(stage.getTags()),
        DialReader.read(stage, 1));
  }

  public static int side(MRun run) {
    return DialReader.count(run, MGolfPackage.Literals.RUN__SIDE);
  }

  private static HoleRecipe recipe(MRun run) {
    PlayConditions conditions = PlayConditions.of(run);

    return new HoleRecipe(
        ModelFile.of(run)
            .inScope(MPiece.class)
            .map(piece -> HoleTranslator.piece(piece, conditions))
            .toList(),
        DialReader.count(run, MGolfPackage.Literals.RUN__COLUMNS),
        DialReader.count(run, MGolfPackage.Literals.RUN__ROWS),
        side(run),
        run.getStages().stream().map(RunTranslator::stage).toList(),
        run.getScatter().stream()
            .flatMap(
                entry ->
                    ModelQueries.linked(entry.getPreset())
                        .flatMap(DeviceTranslator::preset)
                        .stream())
            .toList(),
        run.isBlocking(),
        conditions.profile(),
        conditions.tileMetres(),
        conditions.look(),
        conditions.player());
  }

  /** One whose game is missing or unknown has an error, and only keeps its place in the run. */
  private static Encounter encounter(MEncounter encounter) {
    return new Encounter(
        encounter.getName(),
        ModelQueries.title(encounter),
        ModelQueries.text(encounter.getDescription()),
        Optional.ofNullable(encounter.getGame())
            .flatMap(WordChoice.GAME::kindOf)
            .orElse(Encounter.Kind.BREAKOUT),
        DialReader.read(encounter, 1));
  }

  private static Gear gear(MGear gear) {
    return new Gear(
        gear.getName(),
        ModelQueries.title(gear),
        ModelQueries.text(gear.getDescription()),
        DialReader.read(gear, 1),
        goal(gear.getUnlock()));
  }

  private static Artifact artifact(MArtifact artifact) {
    return new Artifact(
        artifact.getName(),
        ModelQueries.title(artifact),
        ModelQueries.text(artifact.getDescription()),
        artifact.isBad(),
        DialReader.read(artifact, 1),
        ThemeTranslator.sizedArt(artifact));
  }

  private static Optional<Achievement> achievement(MAchievement mark) {
    return goal(mark.getGoal())
        .map(
            goal ->
                new Achievement(
                    mark.getName(),
                    ModelQueries.title(mark),
                    ModelQueries.text(mark.getDescription()),
                    goal));
  }

  private static Optional<StatisticGoal> goal(MGoal given) {
    return Optional.ofNullable(given)
        .filter(MGoal::isSetStatistic)
        .map(
            goal ->
                new StatisticGoal(
                    WordChoice.STATISTIC.valueOf(goal.getStatistic()),
                    DialReader.count(goal, MGolfPackage.Literals.GOAL__VALUE)));
  }
}

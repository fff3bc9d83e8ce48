package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.StatisticGoal;
import dev.puttsmith.model.golf.MAchievement;
import dev.puttsmith.model.golf.MAfterClause;
import dev.puttsmith.model.golf.MArtifact;
import dev.puttsmith.model.golf.MBlockingClause;
import dev.puttsmith.model.golf.MClub;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MDescriptionClause;
import dev.puttsmith.model.golf.MEncounter;
import dev.puttsmith.model.golf.MGameClause;
import dev.puttsmith.model.golf.MGear;
import dev.puttsmith.model.golf.MGoal;
import dev.puttsmith.model.golf.MGolfer;
import dev.puttsmith.model.golf.MGridClause;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MQuantity;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MScheduledEncounter;
import dev.puttsmith.model.golf.MStage;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;

/** Translates runs, and all that a player meets in them, to the records of the game. */
public final class RunTranslator {
  private static final int STANDARD_GRID = 3;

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
    for (MScheduledEncounter clause : ClauseFinder.all(run, MScheduledEncounter.class)) {
      ClauseFinder.linked(clause.getEncounter())
          .ifPresent(
              met ->
                  meetings.add(
                      new Run.ScheduledEncounter(holeNumber(clause.getHole()), encounter(met))));
    }
    return new Run(
        run.getName(),
        ClauseFinder.title(run),
        description(run),
        prerequisiteOf(run).map(MDeclaration::getName),
        recipe(run),
        DialReader.read(run, Run.DIALS, 1),
        meetings);
  }

  /** The run that must be won first. */
  public static Optional<MRun> prerequisiteOf(MRun run) {
    return ClauseFinder.first(run, MAfterClause.class)
        .flatMap(after -> ClauseFinder.linked(after.getRun()));
  }

  public static Stage stage(MStage stage) {
    int from = holeNumber(stage.getFrom());
    return new Stage(
        from,
        stage.getTo() == null ? from : holeNumber(stage.getTo()),
        ClauseFinder.words(stage.getTags()),
        DialReader.read(stage, 1));
  }

  public static int holeNumber(MQuantity number) {
    return (int) NumberField.HOLE_NUMBER.read(number, 1);
  }

  public static int side(MRun run) {
    return DialReader.read(run, 1).count(DialReader.SIDE);
  }

  private static HoleRecipe recipe(MRun run) {
    PlayConditions conditions = PlayConditions.of(run);
    Optional<MGridClause> grid = ClauseFinder.first(run, MGridClause.class);
    return new HoleRecipe(
        ModelFile.of(run)
            .inScope(MPiece.class)
            .map(piece -> HoleTranslator.piece(piece, conditions))
            .toList(),
        grid.map(clause -> (int) NumberField.GRID_COLUMNS.read(clause.getColumns(), 1))
            .orElse(STANDARD_GRID),
        grid.map(clause -> (int) NumberField.GRID_ROWS.read(clause.getRows(), 1))
            .orElse(STANDARD_GRID),
        side(run),
        ClauseFinder.all(run, MStage.class).stream().map(RunTranslator::stage).toList(),
        ClauseFinder.scattered(run).stream()
            .flatMap(
                entry ->
                    ClauseFinder.linked(entry.getPreset())
                        .flatMap(DeviceTranslator::preset)
                        .stream())
            .toList(),
        ClauseFinder.first(run, MBlockingClause.class).isPresent(),
        conditions.profile(),
        conditions.tileMetres(),
        conditions.look());
  }

  private static Encounter encounter(MEncounter encounter) {
    return new Encounter(
        encounter.getName(),
        ClauseFinder.title(encounter),
        description(encounter),
        WordChoice.GAME.in(encounter, MGameClause.class).orElse(Encounter.Kind.BREAKOUT),
        DialReader.read(encounter, 1));
  }

  private static Gear gear(MGear gear) {
    return new Gear(
        gear.getName(),
        ClauseFinder.title(gear),
        description(gear),
        DialReader.read(gear, 1),
        goal(gear));
  }

  private static Artifact artifact(MArtifact artifact) {
    return new Artifact(
        artifact.getName(),
        ClauseFinder.title(artifact),
        description(artifact),
        artifact.isBad(),
        DialReader.read(artifact, 1),
        ThemeTranslator.sizedArt(artifact));
  }

  private static Optional<Achievement> achievement(MAchievement mark) {
    return goal(mark)
        .map(
            goal ->
                new Achievement(mark.getName(), ClauseFinder.title(mark), description(mark), goal));
  }

  private static Optional<StatisticGoal> goal(MTitledDeclaration block) {
    return ClauseFinder.first(block, MGoal.class)
        .flatMap(
            clause ->
                WordChoice.STATISTIC
                    .find(clause.getWord())
                    .map(
                        statistic ->
                            new StatisticGoal(
                                statistic, (int) NumberField.GOAL.read(clause.getValue(), 1))));
  }

  private static String description(MTitledDeclaration block) {
    return ClauseFinder.text(block, MDescriptionClause.class);
  }
}

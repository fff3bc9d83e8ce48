package dev.puttsmith.model;

import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.StatisticGoal;
import dev.puttsmith.model.golf.AchievementDeclaration;
import dev.puttsmith.model.golf.AfterClause;
import dev.puttsmith.model.golf.ArtifactDeclaration;
import dev.puttsmith.model.golf.BlockingClause;
import dev.puttsmith.model.golf.ClubDeclaration;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.DescriptionClause;
import dev.puttsmith.model.golf.EncounterDeclaration;
import dev.puttsmith.model.golf.GameClause;
import dev.puttsmith.model.golf.GearDeclaration;
import dev.puttsmith.model.golf.GoalClause;
import dev.puttsmith.model.golf.GolferDeclaration;
import dev.puttsmith.model.golf.GridClause;
import dev.puttsmith.model.golf.MeetingClause;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.Quantity;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.StageClause;
import dev.puttsmith.model.golf.TitledDeclaration;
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
  public static Rulebook rulebookInScope(EObject part, Function<RunDeclaration, Run> runs) {
    ModelFile home = ModelFile.of(part);
    return new Rulebook(
        home.inScope(RunDeclaration.class).map(runs).toList(),
        home.inScope(GolferDeclaration.class).map(RunTranslator::gear).toList(),
        home.inScope(ClubDeclaration.class).map(RunTranslator::gear).toList(),
        home.inScope(ArtifactDeclaration.class).map(RunTranslator::artifact).toList(),
        home.inScope(AchievementDeclaration.class)
            .flatMap(each -> achievement(each).stream())
            .toList());
  }

  public static Run run(RunDeclaration run) {
    List<Run.ScheduledEncounter> meetings = new ArrayList<>();
    for (MeetingClause clause : ClauseFinder.all(run, MeetingClause.class)) {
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
        prerequisiteOf(run).map(Declaration::getName),
        recipe(run),
        DialReader.read(run, Run.DIALS, 1),
        meetings);
  }

  /** The run that must be won first. */
  public static Optional<RunDeclaration> prerequisiteOf(RunDeclaration run) {
    return ClauseFinder.first(run, AfterClause.class)
        .flatMap(after -> ClauseFinder.linked(after.getRun()));
  }

  public static Stage stage(StageClause stage) {
    int from = holeNumber(stage.getFrom());
    return new Stage(
        from,
        stage.getTo() == null ? from : holeNumber(stage.getTo()),
        ClauseFinder.words(stage.getTags()),
        DialReader.read(stage, 1));
  }

  public static int holeNumber(Quantity number) {
    return (int) NumberField.HOLE_NUMBER.read(number, 1);
  }

  public static int side(RunDeclaration run) {
    return DialReader.read(run, 1).count(DialReader.SIDE);
  }

  private static HoleRecipe recipe(RunDeclaration run) {
    PlayConditions conditions = PlayConditions.of(run);
    Optional<GridClause> grid = ClauseFinder.first(run, GridClause.class);
    return new HoleRecipe(
        ModelFile.of(run)
            .inScope(PieceDeclaration.class)
            .map(piece -> HoleTranslator.piece(piece, conditions))
            .toList(),
        grid.map(clause -> (int) NumberField.GRID_COLUMNS.read(clause.getColumns(), 1))
            .orElse(STANDARD_GRID),
        grid.map(clause -> (int) NumberField.GRID_ROWS.read(clause.getRows(), 1))
            .orElse(STANDARD_GRID),
        side(run),
        ClauseFinder.all(run, StageClause.class).stream().map(RunTranslator::stage).toList(),
        ClauseFinder.scattered(run).stream()
            .flatMap(
                entry ->
                    ClauseFinder.linked(entry.getPreset())
                        .flatMap(DeviceTranslator::preset)
                        .stream())
            .toList(),
        ClauseFinder.first(run, BlockingClause.class).isPresent(),
        conditions.profile(),
        conditions.tileMetres(),
        conditions.look());
  }

  private static Encounter encounter(EncounterDeclaration encounter) {
    return new Encounter(
        encounter.getName(),
        ClauseFinder.title(encounter),
        description(encounter),
        WordChoice.GAME.in(encounter, GameClause.class).orElse(Encounter.Kind.BREAKOUT),
        DialReader.read(encounter, 1));
  }

  private static Gear gear(GearDeclaration gear) {
    return new Gear(
        gear.getName(),
        ClauseFinder.title(gear),
        description(gear),
        DialReader.read(gear, 1),
        goal(gear));
  }

  private static Artifact artifact(ArtifactDeclaration artifact) {
    return new Artifact(
        artifact.getName(),
        ClauseFinder.title(artifact),
        description(artifact),
        artifact.isBad(),
        DialReader.read(artifact, 1),
        ThemeTranslator.sizedArt(artifact));
  }

  private static Optional<Achievement> achievement(AchievementDeclaration mark) {
    return goal(mark)
        .map(
            goal ->
                new Achievement(mark.getName(), ClauseFinder.title(mark), description(mark), goal));
  }

  private static Optional<StatisticGoal> goal(TitledDeclaration block) {
    return ClauseFinder.first(block, GoalClause.class)
        .flatMap(
            clause ->
                WordChoice.STATISTIC
                    .find(clause.getWord())
                    .map(
                        statistic ->
                            new StatisticGoal(
                                statistic, (int) NumberField.GOAL.read(clause.getValue(), 1))));
  }

  private static String description(TitledDeclaration block) {
    return ClauseFinder.text(block, DescriptionClause.class);
  }
}

package dev.puttsmith.model;

import dev.puttsmith.game.pieces.Recipe;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Goal;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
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
public final class Runs {
  private static final int STANDARD_GRID = 3;

  private Runs() {}

  /** All that a part's file sees. */
  public static Rulebook rulebookSeenBy(EObject part, Function<RunDeclaration, Run> runs) {
    Home home = Home.of(part);
    return new Rulebook(
        home.inSight(RunDeclaration.class).map(runs).toList(),
        home.inSight(GolferDeclaration.class).map(Runs::gear).toList(),
        home.inSight(ClubDeclaration.class).map(Runs::gear).toList(),
        home.inSight(ArtifactDeclaration.class).map(Runs::artifact).toList(),
        home.inSight(AchievementDeclaration.class)
            .flatMap(each -> achievement(each).stream())
            .toList());
  }

  public static Run run(RunDeclaration run) {
    List<Run.Meeting> meetings = new ArrayList<>();
    for (MeetingClause clause : Clauses.all(run, MeetingClause.class)) {
      Clauses.linked(clause.getEncounter())
          .ifPresent(
              met -> meetings.add(new Run.Meeting(holeNumber(clause.getHole()), encounter(met))));
    }
    return new Run(
        run.getName(),
        Clauses.title(run),
        description(run),
        before(run).map(Declaration::getName),
        recipe(run),
        Dialling.read(run, Run.DIALS, 1),
        meetings);
  }

  /** The run that must be won first. */
  public static Optional<RunDeclaration> before(RunDeclaration run) {
    return Clauses.first(run, AfterClause.class).flatMap(after -> Clauses.linked(after.getRun()));
  }

  public static Stage stage(StageClause stage) {
    int from = holeNumber(stage.getFrom());
    return new Stage(
        from,
        stage.getTo() == null ? from : holeNumber(stage.getTo()),
        Clauses.words(stage.getTags()),
        Dialling.read(stage, 1));
  }

  public static int holeNumber(Quantity number) {
    return (int) Field.HOLE_NUMBER.read(number, 1);
  }

  public static int side(RunDeclaration run) {
    return Dialling.read(run, 1).count(Dialling.SIDE);
  }

  private static Recipe recipe(RunDeclaration run) {
    Conditions conditions = Conditions.of(run);
    Optional<GridClause> grid = Clauses.first(run, GridClause.class);
    return new Recipe(
        Home.of(run)
            .inSight(PieceDeclaration.class)
            .map(piece -> Translation.piece(piece, conditions))
            .toList(),
        grid.map(clause -> (int) Field.GRID_COLUMNS.read(clause.getColumns(), 1))
            .orElse(STANDARD_GRID),
        grid.map(clause -> (int) Field.GRID_ROWS.read(clause.getRows(), 1)).orElse(STANDARD_GRID),
        side(run),
        Clauses.all(run, StageClause.class).stream().map(Runs::stage).toList(),
        Clauses.scattered(run).stream()
            .flatMap(entry -> Clauses.linked(entry.getPreset()).flatMap(Devices::preset).stream())
            .toList(),
        Clauses.first(run, BlockingClause.class).isPresent(),
        conditions.profile(),
        conditions.tileMetres(),
        conditions.look());
  }

  private static Encounter encounter(EncounterDeclaration encounter) {
    return new Encounter(
        encounter.getName(),
        Clauses.title(encounter),
        description(encounter),
        Choice.GAME.in(encounter, GameClause.class).orElse(Encounter.Kind.BREAKOUT),
        Dialling.read(encounter, 1));
  }

  private static Gear gear(GearDeclaration gear) {
    return new Gear(
        gear.getName(), Clauses.title(gear), description(gear), Dialling.read(gear, 1), goal(gear));
  }

  private static Artifact artifact(ArtifactDeclaration artifact) {
    return new Artifact(
        artifact.getName(),
        Clauses.title(artifact),
        description(artifact),
        artifact.isBad(),
        Dialling.read(artifact, 1),
        Looks.sizedArt(artifact));
  }

  private static Optional<Achievement> achievement(AchievementDeclaration mark) {
    return goal(mark)
        .map(goal -> new Achievement(mark.getName(), Clauses.title(mark), description(mark), goal));
  }

  private static Optional<Goal> goal(TitledDeclaration block) {
    return Clauses.first(block, GoalClause.class)
        .flatMap(
            clause ->
                Choice.STATISTIC
                    .find(clause.getWord())
                    .map(
                        statistic ->
                            new Goal(statistic, (int) Field.GOAL.read(clause.getValue(), 1))));
  }

  private static String description(TitledDeclaration block) {
    return Clauses.text(block, DescriptionClause.class);
  }
}

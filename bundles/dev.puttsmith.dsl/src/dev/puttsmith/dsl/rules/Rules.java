package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Format;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.Statement;
import dev.puttsmith.model.golf.TileDeclaration;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.Use;
import java.util.List;

/** The rules for each kind of statement. Within a list, causes come before what they can hide. */
public final class Rules {
  public static final List<Rule<? super Format>> FORMAT = List.of(new BadFormat());

  public static final List<Rule<? super Use>> USE = List.of(new UnreadableUse());

  /** What holds of the names, words and numbers of every block. */
  private static final List<Rule<? super TitledDeclaration>> BLOCK =
      List.of(
          new DuplicateName(),
          new UnknownName(),
          new AmbiguousName(),
          new UnknownWord(),
          new UnknownDial(),
          new DuplicateClause(),
          new BadNumber(),
          new MissingFile(),
          new BadAllow());

  private static final List<Rule<? super MappedDeclaration>> ROWS =
      List.of(
          new MissingClause(),
          new DuplicatePart(),
          new OversizedHole(),
          new GluedComment(),
          new Ellipsis(),
          new SpacedTiles(),
          new UnknownTile(),
          new AmbiguousGlyph(),
          new RaggedRow(),
          new UnpairedPortal(),
          new RampIntoWall());

  private static final List<Rule<? super MappedDeclaration>> DEVICES =
      List.of(
          new DeviceOffMap(),
          new DeviceOffLane(),
          new EndsMeet(),
          new DeviceInWall(),
          new NarrowWindmill(),
          new AdjustedDial(),
          new CoversTeeOrCup(),
          new SweepOverlap());

  public static final List<Rule<? super CourseDeclaration>> COURSE =
      List.of(
          all(BLOCK),
          new ListedTwice(),
          new EmptyCourse(),
          ImpossibleSize::checkCourse,
          OversizedHole::checkFeatures,
          new BadFeature(),
          new BadBerth(),
          new CourseBreach());

  public static final List<Rule<? super HoleDeclaration>> HOLE =
      List.of(
          all(BLOCK),
          ImpossibleSize::checkHole,
          new CoursesDisagree(),
          all(ROWS),
          new TeeAndCup(),
          new CornerOffMap(),
          new SlopeWithoutMap(),
          new FaultyLane(),
          new BadFeature(),
          all(DEVICES),
          new HoleBreach());

  public static final List<Rule<? super PieceDeclaration>> PIECE =
      List.of(
          all(BLOCK),
          all(ROWS),
          all(DEVICES),
          new CornerOffMap(),
          new PieceSize(),
          new UnfitPiece());

  public static final List<Rule<? super RunDeclaration>> RUN =
      List.of(
          all(BLOCK),
          ImpossibleSize::checkCourse,
          new AfterCycle(),
          new HoleNumbers(),
          new UnknownTag(),
          new NeverScattered(),
          new NoHole());

  public static final List<Rule<? super TileDeclaration>> TILE =
      List.of(all(BLOCK), new Incomplete(), new BadGlyph(), new BadColour());

  /** For presets, themes, gear, artifacts, encounters and achievements. */
  public static final List<Rule<? super TitledDeclaration>> OTHER_BLOCK =
      List.of(all(BLOCK), new Incomplete(), new BadColour());

  public static final List<Rule<? super PhysicsDeclaration>> PHYSICS =
      List.of(
          new DuplicateName(),
          new UnknownName(),
          new AmbiguousName(),
          new ExtendsCycle(),
          new DeepLineage(),
          new UnknownConstant(),
          new DuplicateClause(),
          new BadNumber(),
          new SpeedRange(),
          ImpossibleSize::checkPhysics);

  public static final List<Rule<? super PlayerDeclaration>> PLAYER =
      List.of(new DuplicateName(), new DuplicateClause(), new BadNumber());

  private Rules() {}

  private static <T extends Statement> Rule<T> all(List<Rule<? super T>> rules) {
    return (statement, surroundings, findings) ->
        rules.forEach(rule -> rule.check(statement, surroundings, findings));
  }
}

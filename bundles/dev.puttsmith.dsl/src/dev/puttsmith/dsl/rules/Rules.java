package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Format;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.Use;
import java.util.List;

/** The rules for each kind of statement. Within a list, causes come before what they can hide. */
public final class Rules {
  public static final List<Rule<? super Format>> FORMAT = List.of(new BadFormat());

  public static final List<Rule<? super Use>> USE = List.of(new UnreadableUse());

  public static final List<Rule<? super CourseDeclaration>> COURSE =
      List.of(
          new DuplicateName(),
          new UnknownName(),
          new AmbiguousName(),
          new DuplicateClause(),
          new BadNumber(),
          new ListedTwice(),
          new EmptyCourse(),
          ImpossibleSize::checkCourse,
          new BadAllow());

  public static final List<Rule<? super HoleDeclaration>> HOLE =
      List.of(
          new DuplicateName(),
          new UnknownName(),
          new AmbiguousName(),
          new DuplicateClause(),
          new MissingClause(),
          new BadNumber(),
          ImpossibleSize::checkHole,
          new CoursesDisagree(),
          new BadAllow(),
          new OversizedHole(),
          new GluedComment(),
          new Ellipsis(),
          new SpacedTiles(),
          new UnknownTile(),
          new RaggedRow(),
          new TeeAndCup(),
          new UnpairedPortal(),
          new RampIntoWall(),
          new DeviceOffMap(),
          new SweepOverlap());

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
}

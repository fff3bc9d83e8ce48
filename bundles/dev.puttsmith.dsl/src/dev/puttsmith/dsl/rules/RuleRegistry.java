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
public final class RuleRegistry {
  public static final List<ValidationRule<? super Format>> FORMAT = List.of(new BadFormatRule());

  public static final List<ValidationRule<? super Use>> USE = List.of(new UnreadableUseRule());

  /** What holds of the names, words and numbers of every block. */
  private static final List<ValidationRule<? super TitledDeclaration>> BLOCK =
      List.of(
          new DuplicateNameRule(),
          new UnknownNameRule(),
          new AmbiguousNameRule(),
          new UnknownWordRule(),
          new UnknownDialRule(),
          new DuplicateClauseRule(),
          new BadNumberRule(),
          new MissingArtFileRule(),
          new BadAllowRule());

  private static final List<ValidationRule<? super MappedDeclaration>> ROWS =
      List.of(
          new MissingClauseRule(),
          new DuplicatePortalOrLaneRule(),
          new OversizedHoleRule(),
          new GluedCommentRule(),
          new EllipsisRule(),
          new SpacedTilesRule(),
          new UnknownTileRule(),
          new AmbiguousGlyphRule(),
          new RaggedRowRule(),
          new UnpairedPortalRule(),
          new RampIntoWallRule());

  private static final List<ValidationRule<? super MappedDeclaration>> DEVICES =
      List.of(
          new DeviceOffMapRule(),
          new DeviceOffLaneRule(),
          new DeviceEndsMeetRule(),
          new DeviceInWallRule(),
          new NarrowWindmillRule(),
          new AdjustedDialRule(),
          new CoversTeeOrCupRule(),
          new GateSweepOverlapRule());

  public static final List<ValidationRule<? super CourseDeclaration>> COURSE =
      List.of(
          all(BLOCK),
          new HoleListedTwiceRule(),
          new EmptyCourseRule(),
          ImpossibleSizeRule::checkCourse,
          OversizedHoleRule::checkFeatures,
          new BadFeatureRule(),
          new BadBerthRule(),
          new CourseBreachRule());

  public static final List<ValidationRule<? super HoleDeclaration>> HOLE =
      List.of(
          all(BLOCK),
          ImpossibleSizeRule::checkHole,
          new CoursesDisagreeRule(),
          all(ROWS),
          new TeeAndCupRule(),
          new CornerOffMapRule(),
          new SlopeWithoutMapRule(),
          new FaultyLaneRule(),
          new BadFeatureRule(),
          all(DEVICES),
          new HoleBreachRule());

  public static final List<ValidationRule<? super PieceDeclaration>> PIECE =
      List.of(
          all(BLOCK),
          all(ROWS),
          all(DEVICES),
          new CornerOffMapRule(),
          new PieceSizeRule(),
          new UnfitPieceRule());

  public static final List<ValidationRule<? super RunDeclaration>> RUN =
      List.of(
          all(BLOCK),
          ImpossibleSizeRule::checkCourse,
          new RunCycleRule(),
          new HoleNumbersRule(),
          new UnknownTagRule(),
          new NeverScatteredRule(),
          new UngeneratableHoleRule());

  public static final List<ValidationRule<? super TileDeclaration>> TILE =
      List.of(all(BLOCK), new IncompleteDeclarationRule(), new BadGlyphRule(), new BadColourRule());

  /** For presets, themes, gear, artifacts, encounters and achievements. */
  public static final List<ValidationRule<? super TitledDeclaration>> OTHER_BLOCK =
      List.of(all(BLOCK), new IncompleteDeclarationRule(), new BadColourRule());

  public static final List<ValidationRule<? super PhysicsDeclaration>> PHYSICS =
      List.of(
          new DuplicateNameRule(),
          new UnknownNameRule(),
          new AmbiguousNameRule(),
          new ExtendsCycleRule(),
          new DeepExtendsRule(),
          new UnknownConstantRule(),
          new DuplicateClauseRule(),
          new BadNumberRule(),
          new SpeedRangeRule(),
          ImpossibleSizeRule::checkPhysics);

  public static final List<ValidationRule<? super PlayerDeclaration>> PLAYER =
      List.of(new DuplicateNameRule(), new DuplicateClauseRule(), new BadNumberRule());

  private RuleRegistry() {}

  private static <T extends Statement> ValidationRule<T> all(
      List<ValidationRule<? super T>> rules) {
    return (statement, validationContext, findings) ->
        rules.forEach(rule -> rule.check(statement, validationContext, findings));
  }
}

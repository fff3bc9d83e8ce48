package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MFormat;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MTile;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.model.golf.MUse;
import java.util.List;

/** The rules for each kind of statement. Within a list, causes come before what they can hide. */
public final class RuleRegistry {
  public static final List<ValidationRule<? super MFormat>> FORMAT = List.of(new BadFormatRule());

  public static final List<ValidationRule<? super MUse>> USE = List.of(new UnreadableUseRule());

  /** What holds of the names, words and numbers of every block. */
  private static final List<ValidationRule<? super MTitledDeclaration>> BLOCK =
      List.of(
          new DuplicateNameRule(),
          new AmbiguousNameRule(),
          new UnknownWordRule(),
          new UnknownDialRule(),
          new DuplicateClauseRule(),
          new BadNumberRule(),
          new MissingArtFileRule(),
          new DuplicateKeyRule(),
          new BadAllowRule());

  private static final List<ValidationRule<? super MMappedDeclaration>> ROWS =
      List.of(
          new MissingClauseRule(),
          new DuplicatePartNameRule(),
          new OversizedHoleRule(),
          new GluedCommentRule(),
          new EllipsisRule(),
          new SpacedTilesRule(),
          new UnknownTileRule(),
          new AmbiguousGlyphRule(),
          new RaggedRowRule(),
          new UnpairedPortalRule(),
          new RampIntoWallRule());

  private static final List<ValidationRule<? super MMappedDeclaration>> DEVICES =
      List.of(
          new PlacementShapeRule(),
          new FieldValueRule(),
          new BadPathRule(),
          new DeviceOffMapRule(),
          new DeviceOffLaneRule(),
          new DeviceEndsMeetRule(),
          new DeviceInWallRule(),
          new NarrowWindmillRule(),
          new AdjustedDialRule(),
          new CoversTeeOrCupRule(),
          new GateSweepOverlapRule(),
          new WiringRule(),
          new UnplayableEndRule());

  public static final List<ValidationRule<? super MCourse>> COURSE =
      List.of(
          all(BLOCK),
          new HoleListedTwiceRule(),
          new EmptyCourseRule(),
          new ParGoalsRule(),
          ImpossibleSizeRule::checkCourse,
          OversizedHoleRule::checkFeatures,
          new BadFeatureRule(),
          new BadBerthRule(),
          new CourseBreachRule());

  public static final List<ValidationRule<? super MHole>> HOLE =
      List.of(
          all(BLOCK),
          ImpossibleSizeRule::checkHole,
          new CoursesDisagreeRule(),
          new ParGoalsRule(),
          all(ROWS),
          new TeeAndCupRule(),
          new CornerOffMapRule(),
          new SlopeWithoutMapRule(),
          new FaultyLaneRule(),
          new BadFeatureRule(),
          all(DEVICES),
          new HoleBreachRule());

  public static final List<ValidationRule<? super MPiece>> PIECE =
      List.of(
          all(BLOCK),
          all(ROWS),
          all(DEVICES),
          new CornerOffMapRule(),
          new PieceSizeRule(),
          new UnfitPieceRule());

  public static final List<ValidationRule<? super MRun>> RUN =
      List.of(
          all(BLOCK),
          ImpossibleSizeRule::checkCourse,
          new RunCycleRule(),
          new HoleNumbersRule(),
          new UnknownTagRule(),
          new NeverScatteredRule(),
          new UngeneratableHoleRule());

  public static final List<ValidationRule<? super MTile>> TILE =
      List.of(all(BLOCK), new BadGlyphRule(), new BadColourRule(), new NoEffectRule());

  public static final List<ValidationRule<? super MEntity>> ENTITY =
      List.of(all(BLOCK), new BadColourRule(), new BadFieldRule());

  /** For presets, themes, gear, artifacts, encounters and achievements. */
  public static final List<ValidationRule<? super MTitledDeclaration>> OTHER_BLOCK =
      List.of(all(BLOCK), new IncompleteDeclarationRule(), new BadColourRule());

  public static final List<ValidationRule<? super MPhysics>> PHYSICS =
      List.of(
          new DuplicateNameRule(),
          new AmbiguousNameRule(),
          new ExtendsCycleRule(),
          new DeepExtendsRule(),
          new UnknownConstantRule(),
          new DuplicateKeyRule(),
          new DuplicateClauseRule(),
          new BadNumberRule(),
          new SpeedRangeRule(),
          ImpossibleSizeRule::checkPhysics);

  public static final List<ValidationRule<? super MPlayer>> PLAYER =
      List.of(
          new DuplicateNameRule(),
          new DuplicateClauseRule(),
          new DuplicateKeyRule(),
          new BadNumberRule());

  private static final List<Rules<?>> BY_KIND =
      List.of(
          new Rules<>(MFormat.class, FORMAT),
          new Rules<>(MUse.class, USE),
          new Rules<>(MCourse.class, COURSE),
          new Rules<>(MHole.class, HOLE),
          new Rules<>(MPiece.class, PIECE),
          new Rules<>(MRun.class, RUN),
          new Rules<>(MTile.class, TILE),
          new Rules<>(MEntity.class, ENTITY),
          new Rules<>(MPhysics.class, PHYSICS),
          new Rules<>(MPlayer.class, PLAYER),
          new Rules<>(MTitledDeclaration.class, OTHER_BLOCK));

  private record Rules<T extends MStatement>(Class<T> kind, List<ValidationRule<? super T>> rules) {
    void check(MStatement statement, ValidationContext context, FaultCollector findings) {
      all(rules).check(kind.cast(statement), context, findings);
    }
  }

  private RuleRegistry() {}

  /** What its rules find in a statement, without what is silenced. */
  public static List<SourceFault> check(MStatement statement, ValidationContext context) {
    FaultCollector findings = new FaultCollector(statement);
    BY_KIND.stream()
        .filter(rules -> rules.kind().isInstance(statement))
        .findFirst()
        .orElseThrow()
        .check(statement, context, findings);
    return findings.unsilenced();
  }

  private static <T extends MStatement> ValidationRule<T> all(
      List<ValidationRule<? super T>> rules) {
    return (statement, validationContext, findings) ->
        rules.forEach(rule -> rule.check(statement, validationContext, findings));
  }
}

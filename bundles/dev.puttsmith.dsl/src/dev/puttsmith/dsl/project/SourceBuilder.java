package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.index.DeclarationCompiler;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.VisibleFiles;
import dev.puttsmith.dsl.rules.HoleBreachRule;
import dev.puttsmith.dsl.rules.NameReference;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MAchievement;
import dev.puttsmith.model.golf.MArtifact;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MEncounter;
import dev.puttsmith.model.golf.MGear;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlaceable;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MTile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Makes the sources of one snapshot: each record with its spans, and with the errors, in whichever
 * file, that keep it from being played.
 */
final class SourceBuilder {
  private final SnapshotCache.Request project;
  private final SnapshotInputs inputs;
  private final DeclarationCompiler compiler;

  SourceBuilder(SnapshotCache.Request project, SnapshotInputs inputs) {
    this.project = project;
    this.inputs = inputs;
    compiler = project.set().compiler();
  }

  /** A hole as it is shown on its own. */
  HoleSource hole(MHole hole) {
    List<FileDescription> hiding =
        project
            .set()
            .index()
            .users()
            .hidingCourseOf(fileOf(hole), EcoreUtil.getURI(hole), hole.getName());
    return hole(hole, compiler.conditionsOf(hole), obscuringErrorsOf(hiding));
  }

  CourseSource course(MCourse course) {
    List<MHole> listed =
        DeclaredCourse.entriesOf(course).stream().map(MHoleEntry::getHole).toList();
    List<HoleSource> holes =
        listed.stream()
            .<HoleSource>map(hole -> hole(hole, PlayConditions.of(hole, course), List.of()))
            .toList();
    Set<Problem> errors = new LinkedHashSet<>(errorsIn(course));
    errors.addAll(errorsBehind(PlayConditions.of(course)));
    holes.forEach(hole -> errors.addAll(hole.errors()));
    listed.forEach(hole -> errors.addAll(breachesOf(hole, course)));
    return DeclaredCourse.of(snapshotOf(course), course, holes, List.copyOf(errors));
  }

  PieceSource piece(MPiece piece) {
    PlayConditions conditions = compiler.conditionsOf(piece);
    return new DeclaredPiece(
        snapshotOf(piece),
        HoleSpans.of(piece),
        compiler.piece(piece),
        errorsOf(piece, conditions),
        tuned(conditions));
  }

  RunSource run(MRun run) {
    GolfResource file = GolfResource.of(run);
    List<PieceSource> pieces = file.inScope(MPiece.class).map(this::piece).toList();
    Set<Problem> errors = new LinkedHashSet<>(errorsIn(run));
    errors.addAll(errorsBehind(PlayConditions.of(run)));
    file.inScope(MPiece.class)
        .forEach(piece -> errors.addAll(errorsOf(piece, PlayConditions.of(run))));
    Stream.of(
            targetsIn(run, MPreset.class),
            targetsIn(run, MEncounter.class),
            file.inScope(MGear.class),
            file.inScope(MArtifact.class),
            file.inScope(MAchievement.class))
        .<EObject>flatMap(parts -> parts)
        .forEach(part -> errors.addAll(errorsIn(part)));
    // What cannot be read might have been one more piece or artifact.
    errors.addAll(obscuringErrorsOf(file.scope().files()));
    return new DeclaredRun(
        snapshotOf(run), NodeSpans.span(run), compiler.run(run), pieces, List.copyOf(errors));
  }

  private DeclaredHole hole(MHole hole, PlayConditions conditions, List<Problem> hidden) {
    return new DeclaredHole(
        snapshotOf(hole),
        HoleSpans.of(hole),
        compiler.hole(hole, conditions),
        Stream.concat(errorsOf(hole, conditions).stream(), hidden.stream()).distinct().toList(),
        tuned(conditions));
  }

  /** The errors in a hole's text that are owed to the standards of this course, and of no other. */
  private List<Problem> breachesOf(MHole hole, MCourse course) {
    List<Problem> marked =
        errorsIn(hole).stream().filter(error -> HoleBreachRule.hasCode(error.code())).toList();
    if (marked.isEmpty()) {
      return marked;
    }
    List<String> owed =
        HoleBreachRule.of(hole, course).stream().map(StandardsViolation::message).toList();
    return marked.stream().filter(error -> owed.contains(error.message())).toList();
  }

  private Optional<DeclaredHole.DeclaredProfile> tuned(PlayConditions conditions) {
    return declared(conditions)
        .findFirst()
        .map(
            physics -> {
              inputs.edits(fileOf(physics));
              return new DeclaredHole.DeclaredProfile(
                  new ModelHandle(GolfResource.of(physics)), NodeSpans.span(physics));
            });
  }

  /**
   * With those of the presets and entities that it places and of the tiles that it is painted with.
   */
  private List<Problem> errorsOf(MMappedDeclaration mapped, PlayConditions conditions) {
    Set<Problem> errors = new LinkedHashSet<>(errorsIn(mapped));
    errors.removeIf(error -> HoleBreachRule.hasCode(error.code()));
    errors.addAll(errorsBehind(conditions));
    targetsIn(mapped, MPlaceable.class).forEach(kind -> errors.addAll(errorsIn(kind)));
    GolfResource.of(mapped)
        .inScope(MTile.class)
        .filter(tile -> !errorsIn(tile).isEmpty() && isPaintedOn(mapped, tile))
        .forEach(tile -> errors.addAll(errorsIn(tile)));
    return List.copyOf(errors);
  }

  private static boolean isPaintedOn(MMappedDeclaration mapped, MTile tile) {
    return ThemeTranslator.tile(tile)
        .filter(
            own ->
                ModelQueries.rows(mapped).stream()
                    .anyMatch(row -> row.getGlyphs().indexOf(own.glyph()) >= 0))
        .isPresent();
  }

  private static <T extends MDeclaration> Stream<T> targetsIn(EObject part, Class<T> kind) {
    return NameReference.in(part).stream()
        .flatMap(reference -> reference.target().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .distinct();
  }

  private List<Problem> errorsBehind(PlayConditions conditions) {
    Stream<Problem> inClauses =
        Stream.of(
                conditions.physics(), conditions.tile(), conditions.theme(), conditions.audience())
            .flatMap(Optional::stream)
            .flatMap(clause -> errorsIn(clause).stream());
    Stream<Problem> inTargets =
        Stream.of(
                conditions.declaredTheme().stream(),
                declared(conditions),
                conditions
                    .declaredAudience()
                    .filter(player -> !GolfLanguage.isBuiltIn(player))
                    .stream(),
                conditions.goals().stream())
            .<EObject>flatMap(parts -> parts)
            .flatMap(part -> errorsIn(part).stream());
    return Stream.concat(inClauses, inTargets).toList();
  }

  private List<Problem> errorsIn(Clause clause) {
    EObject owner = clause.owner();
    GolfResource file = GolfResource.of(owner);
    List<Problem> errors = checkOf(fileOf(owner)).errorsIn(clause.span());
    boolean unlinked = owner.eGet(clause.feature()) instanceof EObject target && target.eIsProxy();
    if (errors.isEmpty() && (unlinked || !file.isIntact((MStatement) owner))) {
      return obscuringErrorsOf(file.scope().files());
    }
    return errors;
  }

  private static Stream<MPhysics> declared(PlayConditions conditions) {
    return conditions.extendsChain().stream().filter(physics -> !GolfLanguage.isBuiltIn(physics));
  }

  /** Its own errors; or, where it is broken and has none, the errors elsewhere that explain why. */
  private List<Problem> errorsIn(EObject part) {
    CheckedFile check = checkOf(fileOf(part));
    List<Problem> errors = new ArrayList<>(check.errorsIn(NodeSpans.span(part)));
    if (part instanceof MDeclaration declaration && !check.errors().isEmpty()) {
      namesakesOf(declaration).forEach(each -> errors.addAll(check.errorsIn(NodeSpans.name(each))));
    }
    VisibleFiles scope = GolfResource.of(part).scope();
    if (errors.isEmpty() && scope.isDamaged() && !isWhole(part)) {
      errors.addAll(obscuringErrorsOf(scope.files()));
    }
    return errors;
  }

  private List<Problem> obscuringErrorsOf(List<FileDescription> files) {
    return files.stream().flatMap(file -> checkOf(file).obscuringErrors().stream()).toList();
  }

  private static Stream<MDeclaration> namesakesOf(MDeclaration declaration) {
    GolfResource file = GolfResource.of(declaration);
    return file.named(ModelQueries.namespace(declaration), declaration.getName()).stream().limit(2);
  }

  private static boolean isWhole(EObject part) {
    return GolfResource.of(part).isIntact(EcoreUtil2.getContainerOfType(part, MStatement.class))
        && NameReference.in(part).stream().allMatch(reference -> reference.target().isPresent())
        && (!(part instanceof MMappedDeclaration mapped)
            || ThemeTranslator.knowsEveryGlyph(mapped));
  }

  private CheckedFile checkOf(FileDescription file) {
    CheckedFile check = project.check(file);
    inputs.readsErrors(file, check);
    return check;
  }

  private FileSnapshot snapshotOf(EObject part) {
    FileDescription file = fileOf(part);
    inputs.embeds(file, project.check(file));
    return project.snapshot(file);
  }

  private static FileDescription fileOf(EObject part) {
    return GolfResource.of(part).description();
  }
}

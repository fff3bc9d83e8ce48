package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.LandTranslator;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.rules.HoleBreachRule;
import dev.puttsmith.dsl.rules.NameReference;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.StandardsViolation;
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
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MTile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Resolves references into other files for a snapshot that is being built. */
final class SnapshotLinker {
  private final ProjectLinks links;
  private final Function<ParsedFile, FileSnapshot> snapshots;

  SnapshotLinker(ProjectLinks links, Function<ParsedFile, FileSnapshot> snapshots) {
    this.links = links;
    this.snapshots = snapshots;
  }

  /** A hole as it is shown on its own. */
  DeclaredHole hole(MHole hole) {
    List<Problem> hidden =
        links.hidingCourseOf(hole).stream()
            .flatMap(source -> snapshots.apply(source).obscuringErrors().stream())
            .toList();
    return hole(hole, links.conditionsOf(hole), hidden);
  }

  DeclaredCourse course(MCourse course) {
    List<MHoleEntry> entries =
        ClauseFinder.entries(course).stream()
            .filter(entry -> ClauseFinder.linked(entry.getHole()).isPresent())
            .toList();
    List<HoleSource> holes =
        entries.stream()
            .<HoleSource>map(
                entry ->
                    hole(entry.getHole(), PlayConditions.of(entry.getHole(), course), List.of()))
            .toList();
    Set<Problem> errors = new LinkedHashSet<>(errorsIn(course));
    errors.addAll(errorsBehind(PlayConditions.of(course)));
    holes.forEach(hole -> errors.addAll(hole.errors()));
    entries.forEach(entry -> errors.addAll(breachesOf(entry.getHole(), course)));
    return new DeclaredCourse(
        snapshotOf(course),
        course,
        LandTranslator.course(course, holes.stream().map(HoleSource::hole).toList()),
        entries,
        ClauseFinder.first(course, MSite.class).map(LandTranslator::berths).orElse(List.of()),
        holes,
        List.copyOf(errors));
  }

  PieceSource piece(MPiece piece) {
    PlayConditions conditions = links.pieces().conditionsOf(piece);
    return new DeclaredPiece(
        snapshotOf(piece),
        piece,
        links.pieces().piece(piece),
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
    links
        .reachableFrom(links.sourceOf(run))
        .forEach(source -> errors.addAll(snapshots.apply(source).obscuringErrors()));
    return new DeclaredRun(
        snapshotOf(run), NodeSpans.span(run), links.pieces().run(run), pieces, List.copyOf(errors));
  }

  private DeclaredHole hole(MHole hole, PlayConditions conditions, List<Problem> hidden) {
    FileSnapshot snapshot = snapshotOf(hole);
    Hole played =
        conditions.equals(links.conditionsOf(hole))
            ? snapshot.played(hole)
            : HoleTranslator.hole(hole, conditions);
    List<Problem> errors =
        Stream.concat(errorsOf(hole, conditions).stream(), hidden.stream()).distinct().toList();
    return new DeclaredHole(snapshot, hole, played, errors, tuned(conditions));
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
        .map(physics -> new DeclaredHole.DeclaredProfile(links.sourceOf(physics), physics));
  }

  /** With those of the presets that it places and of the tiles that it is painted with. */
  private List<Problem> errorsOf(MMappedDeclaration mapped, PlayConditions conditions) {
    Set<Problem> errors = new LinkedHashSet<>(errorsIn(mapped));
    errors.removeIf(error -> HoleBreachRule.hasCode(error.code()));
    errors.addAll(errorsBehind(conditions));
    Stream.concat(
            targetsIn(mapped, MPreset.class),
            GolfResource.of(mapped).inScope(MTile.class).filter(tile -> isPaintedOn(mapped, tile)))
        .forEach(part -> errors.addAll(errorsIn(part)));
    return List.copyOf(errors);
  }

  private static boolean isPaintedOn(MMappedDeclaration mapped, MTile tile) {
    return ThemeTranslator.tile(tile)
        .filter(
            own ->
                ClauseFinder.rows(mapped).stream()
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
    return Stream.of(
            conditions.physics().stream(),
            conditions.tile().stream(),
            conditions.theme().stream(),
            conditions.declaredTheme().stream(),
            declared(conditions))
        .<EObject>flatMap(parts -> parts)
        .flatMap(part -> errorsIn(part).stream())
        .toList();
  }

  private static Stream<MPhysics> declared(PlayConditions conditions) {
    return conditions.extendsChain().stream().filter(physics -> !GolfLanguage.isBuiltIn(physics));
  }

  /** Its own errors; or, where it is broken and has none, the errors elsewhere that explain why. */
  private List<Problem> errorsIn(EObject part) {
    FileSnapshot snapshot = snapshotOf(part);
    List<Problem> errors = new ArrayList<>(snapshot.errorsIn(NodeSpans.span(part)));
    if (part instanceof MDeclaration declaration && snapshot.hasErrors()) {
      namesakesOf(declaration)
          .forEach(each -> errors.addAll(snapshot.errorsIn(NodeSpans.name(each))));
    }
    if (errors.isEmpty() && !isWhole(part)) {
      for (ParsedFile source : links.reachableFrom(links.sourceOf(part))) {
        errors.addAll(snapshots.apply(source).obscuringErrors());
      }
    }
    return errors;
  }

  private static Stream<MDeclaration> namesakesOf(MDeclaration declaration) {
    GolfResource file = GolfResource.of(declaration);
    return file.named(ClauseFinder.namespace(declaration), declaration.getName()).stream().limit(2);
  }

  private static boolean isWhole(EObject part) {
    return GolfResource.of(part).isIntact(EcoreUtil2.getContainerOfType(part, MStatement.class))
        && NameReference.in(part).stream().allMatch(reference -> reference.target().isPresent())
        && (!(part instanceof MMappedDeclaration mapped)
            || ThemeTranslator.knowsEveryGlyph(mapped));
  }

  private FileSnapshot snapshotOf(EObject part) {
    return snapshots.apply(links.sourceOf(part));
  }
}

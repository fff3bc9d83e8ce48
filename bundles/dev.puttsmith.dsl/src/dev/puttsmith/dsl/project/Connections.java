package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.rules.HoleBreach;
import dev.puttsmith.dsl.rules.Reference;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Breach;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.Grounds;
import dev.puttsmith.model.Looks;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.AchievementDeclaration;
import dev.puttsmith.model.golf.ArtifactDeclaration;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.EncounterDeclaration;
import dev.puttsmith.model.golf.GearDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.PresetDeclaration;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.SiteClause;
import dev.puttsmith.model.golf.Statement;
import dev.puttsmith.model.golf.TileDeclaration;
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
final class Connections {
  private final Links links;
  private final Function<Source, FileSnapshot> snapshots;

  Connections(Links links, Function<Source, FileSnapshot> snapshots) {
    this.links = links;
    this.snapshots = snapshots;
  }

  /** A hole as it is shown on its own. */
  WrittenHole hole(HoleDeclaration hole) {
    List<Problem> hidden =
        links.hidingCourseOf(hole).stream()
            .flatMap(source -> snapshots.apply(source).obscuringErrors().stream())
            .toList();
    return hole(hole, links.conditionsOf(hole), hidden);
  }

  WrittenCourse course(CourseDeclaration course) {
    List<HoleEntry> entries =
        Clauses.entries(course).stream()
            .filter(entry -> Clauses.linked(entry.getHole()).isPresent())
            .toList();
    List<HoleSource> holes =
        entries.stream()
            .<HoleSource>map(
                entry -> hole(entry.getHole(), Conditions.of(entry.getHole(), course), List.of()))
            .toList();
    Set<Problem> errors = new LinkedHashSet<>(errorsIn(course));
    errors.addAll(errorsBehind(Conditions.of(course)));
    holes.forEach(hole -> errors.addAll(hole.errors()));
    entries.forEach(entry -> errors.addAll(breachesOf(entry.getHole(), course)));
    return new WrittenCourse(
        snapshotOf(course),
        course,
        Grounds.course(course, holes.stream().map(HoleSource::hole).toList()),
        entries,
        Clauses.first(course, SiteClause.class).map(Grounds::berths).orElse(List.of()),
        holes,
        List.copyOf(errors));
  }

  PieceSource piece(PieceDeclaration piece) {
    Conditions conditions = links.pieces().conditionsOf(piece);
    return new WrittenPiece(
        snapshotOf(piece),
        piece,
        links.pieces().piece(piece),
        errorsOf(piece, conditions),
        tuned(conditions));
  }

  RunSource run(RunDeclaration run) {
    GolfResource file = GolfResource.of(run);
    List<PieceSource> pieces = file.inSight(PieceDeclaration.class).map(this::piece).toList();
    Set<Problem> errors = new LinkedHashSet<>(errorsIn(run));
    errors.addAll(errorsBehind(Conditions.of(run)));
    file.inSight(PieceDeclaration.class)
        .forEach(piece -> errors.addAll(errorsOf(piece, Conditions.of(run))));
    Stream.of(
            targetsIn(run, PresetDeclaration.class),
            targetsIn(run, EncounterDeclaration.class),
            file.inSight(GearDeclaration.class),
            file.inSight(ArtifactDeclaration.class),
            file.inSight(AchievementDeclaration.class))
        .<EObject>flatMap(parts -> parts)
        .forEach(part -> errors.addAll(errorsIn(part)));
    // What cannot be read might have been one more piece or artifact.
    links
        .reach(links.sourceOf(run))
        .forEach(source -> errors.addAll(snapshots.apply(source).obscuringErrors()));
    return new WrittenRun(
        snapshotOf(run), Nodes.span(run), links.pieces().run(run), pieces, List.copyOf(errors));
  }

  private WrittenHole hole(HoleDeclaration hole, Conditions conditions, List<Problem> hidden) {
    FileSnapshot snapshot = snapshotOf(hole);
    Hole played =
        conditions.equals(links.conditionsOf(hole))
            ? snapshot.played(hole)
            : Translation.hole(hole, conditions);
    List<Problem> errors =
        Stream.concat(errorsOf(hole, conditions).stream(), hidden.stream()).distinct().toList();
    return new WrittenHole(snapshot, hole, played, errors, tuned(conditions));
  }

  /** The errors in a hole's text that are owed to the standards of this course, and of no other. */
  private List<Problem> breachesOf(HoleDeclaration hole, CourseDeclaration course) {
    List<Problem> marked =
        errorsIn(hole).stream().filter(error -> HoleBreach.hasCode(error.code())).toList();
    if (marked.isEmpty()) {
      return marked;
    }
    List<String> owed = HoleBreach.of(hole, course).stream().map(Breach::message).toList();
    return marked.stream().filter(error -> owed.contains(error.message())).toList();
  }

  private Optional<WrittenHole.Tuned> tuned(Conditions conditions) {
    return declared(conditions)
        .findFirst()
        .map(physics -> new WrittenHole.Tuned(links.sourceOf(physics), physics));
  }

  /** With those of the presets that it places and of the tiles that it is painted with. */
  private List<Problem> errorsOf(MappedDeclaration mapped, Conditions conditions) {
    Set<Problem> errors = new LinkedHashSet<>(errorsIn(mapped));
    errors.removeIf(error -> HoleBreach.hasCode(error.code()));
    errors.addAll(errorsBehind(conditions));
    Stream.concat(
            targetsIn(mapped, PresetDeclaration.class),
            GolfResource.of(mapped)
                .inSight(TileDeclaration.class)
                .filter(tile -> isPaintedOn(mapped, tile)))
        .forEach(part -> errors.addAll(errorsIn(part)));
    return List.copyOf(errors);
  }

  private static boolean isPaintedOn(MappedDeclaration mapped, TileDeclaration tile) {
    return Looks.tile(tile)
        .filter(
            own ->
                Clauses.rows(mapped).stream()
                    .anyMatch(row -> row.getGlyphs().indexOf(own.glyph()) >= 0))
        .isPresent();
  }

  private static <T extends Declaration> Stream<T> targetsIn(EObject part, Class<T> kind) {
    return Reference.in(part).stream()
        .flatMap(reference -> reference.target().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .distinct();
  }

  private List<Problem> errorsBehind(Conditions conditions) {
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

  private static Stream<PhysicsDeclaration> declared(Conditions conditions) {
    return conditions.lineage().stream().filter(physics -> !Language.isBuiltIn(physics));
  }

  /** Its own errors; or, where it is broken and has none, the errors elsewhere that explain why. */
  private List<Problem> errorsIn(EObject part) {
    FileSnapshot snapshot = snapshotOf(part);
    List<Problem> errors = new ArrayList<>(snapshot.errorsIn(Nodes.span(part)));
    if (part instanceof Declaration declaration && snapshot.hasErrors()) {
      namesakesOf(declaration).forEach(each -> errors.addAll(snapshot.errorsIn(Nodes.name(each))));
    }
    if (errors.isEmpty() && !isWhole(part)) {
      for (Source source : links.reach(links.sourceOf(part))) {
        errors.addAll(snapshots.apply(source).obscuringErrors());
      }
    }
    return errors;
  }

  private static Stream<Declaration> namesakesOf(Declaration declaration) {
    GolfResource file = GolfResource.of(declaration);
    return file.named(Clauses.namespace(declaration), declaration.getName()).stream().limit(2);
  }

  private static boolean isWhole(EObject part) {
    return GolfResource.of(part).isIntact(EcoreUtil2.getContainerOfType(part, Statement.class))
        && Reference.in(part).stream().allMatch(reference -> reference.target().isPresent())
        && (!(part instanceof MappedDeclaration mapped) || Looks.knowsEveryGlyph(mapped));
  }

  private FileSnapshot snapshotOf(EObject part) {
    return snapshots.apply(links.sourceOf(part));
  }
}

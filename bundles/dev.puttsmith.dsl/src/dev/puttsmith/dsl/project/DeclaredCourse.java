package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ArtPaths;
import dev.puttsmith.dsl.compile.LandTranslator;
import dev.puttsmith.dsl.compile.ModelFile;
import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.SiteEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.rules.ParFindingLocator;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Survey;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.solver.GoalRules;
import dev.puttsmith.solver.ParFinding;
import dev.puttsmith.solver.ParReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A course and where it is written.
 *
 * @param entries those whose holes were found, in step with {@code holes}
 * @param berths likewise, in step with those of the course's site
 */
record DeclaredCourse(
    FileSnapshot snapshot,
    Span span,
    boolean isWhole,
    boolean rises,
    Course course,
    List<HoleSource> holes,
    List<Problem> errors,
    List<Span> entries,
    List<Span> berths,
    List<Span> features)
    implements CourseSource {

  static DeclaredCourse of(
      FileSnapshot snapshot, MCourse course, List<HoleSource> holes, List<Problem> errors) {
    return new DeclaredCourse(
        snapshot,
        NodeSpans.span(course),
        GolfResource.of(course).isIntact(course),
        course.getGoals() != null && course.getGoals().isRising(),
        LandTranslator.course(course, holes.stream().map(HoleSource::hole).toList()),
        holes,
        errors,
        HoleSpans.of(entriesOf(course)),
        HoleSpans.of(berthsOf(course)),
        course.getSite() == null ? List.of() : HoleSpans.of(course.getSite().getFeatures()));
  }

  /** Those whose holes were found. */
  static List<MHoleEntry> entriesOf(MCourse course) {
    return course.getEntries().stream()
        .filter(entry -> ModelQueries.linked(entry.getHole()).isPresent())
        .toList();
  }

  private static List<MHolePlacement> berthsOf(MCourse course) {
    return course.getSite() == null ? List.of() : LandTranslator.berths(course.getSite());
  }

  @Override
  public List<Problem> problemsOf(List<ParReport> reports) {
    Map<Integer, ParFinding> dips = rises ? GoalRules.dips(course.holes(), reports) : Map.of();
    return dips.isEmpty()
        ? List.of()
        : ParFindingLocator.of(declaration(), entries, dips).stream()
            .map(
                fault -> ProblemLocator.problem(snapshot.model().source(), fault, Optional.empty()))
            .toList();
  }

  @Override
  public Span spanOfEntry(int index) {
    return entries.get(index);
  }

  @Override
  public Span spanOfBerth(int index) {
    return berths.get(index);
  }

  @Override
  public Span spanOfFeature(int index) {
    return features.get(index);
  }

  @Override
  public FileEdit moveHole(int from, int to) {
    return snapshot.model().edit("Move hole", CourseEdits.move(entriesOf(declaration()), from, to));
  }

  @Override
  public FileEdit addHole(String name, Path file) {
    TextRewrite listed = CourseEdits.append(declaration(), name);
    return snapshot.model().edit("Add hole", snapshot.withUseOf(file, listed));
  }

  @Override
  public FileEdit removeHole(int index) {
    MCourse declaration = declaration();
    MHoleEntry entry = entriesOf(declaration).get(index);
    TextRewrite rewrite = ListEdits.remove(TextRewrite.of(entry), entry);
    berthsOf(declaration).stream()
        .filter(berth -> berth.getHole() == entry.getHole())
        .forEach(rewrite::remove);
    return snapshot.model().edit("Remove hole", rewrite);
  }

  @Override
  public FileEdit editTo(String label, Course wanted) {
    MCourse declaration = declaration();
    ModelFile home = ModelFile.of(declaration);
    Optional<Survey> survey = wanted.site().flatMap(Site::survey);
    Optional<FileCopy> copy =
        survey
            .map(picture -> Path.of(picture.file()))
            .filter(file -> !ArtPaths.isInside(file, home))
            .map(file -> ArtPaths.copyOf(file, home));
    Course inside =
        copy.map(
                made ->
                    wanted.withSite(
                        wanted
                            .site()
                            .orElseThrow()
                            .withSurvey(
                                survey.map(
                                    picture ->
                                        new Survey(
                                            made.to().toString(), picture.at(), picture.dials())))))
            .orElse(wanted);
    FileEdit edit =
        snapshot
            .model()
            .edit(label, SiteEdits.change(declaration, berthsOf(declaration), course, inside));
    return new FileEdit(
        label, edit.file(), edit.version(), edit.replacements(), copy.stream().toList());
  }

  private MCourse declaration() {
    return snapshot.model().declarationAt(span, MCourse.class);
  }
}

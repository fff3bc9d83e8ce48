package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.edit.SiteEdits;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Course;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MSite;
import java.nio.file.Path;
import java.util.List;

/**
 * A course and its declaration.
 *
 * @param entries those whose holes were found, in step with {@code holes}
 * @param berths likewise, in step with those of the course's site
 */
record DeclaredCourse(
    FileSnapshot snapshot,
    MCourse declaration,
    Course course,
    List<MHoleEntry> entries,
    List<MHolePlacement> berths,
    List<HoleSource> holes,
    List<Problem> errors)
    implements CourseSource {

  @Override
  public boolean isWhole() {
    return GolfResource.of(declaration).isIntact(declaration);
  }

  @Override
  public Span span() {
    return NodeSpans.span(declaration);
  }

  @Override
  public Span spanOfEntry(int index) {
    return NodeSpans.span(entries.get(index));
  }

  @Override
  public FileEdit moveHole(int from, int to) {
    return snapshot.edit("Move hole", CourseEdits.move(entries, from, to));
  }

  @Override
  public FileEdit addHole(String name, Path file) {
    return snapshot.edit(
        "Add hole", snapshot.withUseOf(file, CourseEdits.append(declaration, name)));
  }

  @Override
  public FileEdit editTo(String label, Course wanted) {
    return snapshot.edit(label, SiteEdits.change(declaration, berths, course, wanted));
  }

  @Override
  public Span spanOfBerth(int index) {
    return NodeSpans.span(berths.get(index));
  }

  @Override
  public Span spanOfFeature(int index) {
    MSite site = ClauseFinder.first(declaration, MSite.class).orElseThrow();
    return NodeSpans.span(ClauseFinder.all(site.getClauses(), MFeature.class).get(index));
  }
}

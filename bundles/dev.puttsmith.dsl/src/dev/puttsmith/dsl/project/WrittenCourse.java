package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.edit.SiteEdits;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Course;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.HoleEntry;
import dev.puttsmith.model.golf.SiteClause;
import java.nio.file.Path;
import java.util.List;

/**
 * A course and its declaration.
 *
 * @param entries those whose holes were found, in step with {@code holes}
 * @param berths likewise, in step with those of the course's site
 */
record WrittenCourse(
    FileSnapshot snapshot,
    CourseDeclaration declaration,
    Course course,
    List<HoleEntry> entries,
    List<BerthClause> berths,
    List<HoleSource> holes,
    List<Problem> errors)
    implements CourseSource {

  @Override
  public boolean isWhole() {
    return GolfResource.of(declaration).isIntact(declaration);
  }

  @Override
  public Span span() {
    return Nodes.span(declaration);
  }

  @Override
  public Span spanOfEntry(int index) {
    return Nodes.span(entries.get(index));
  }

  @Override
  public Edit moveHole(int from, int to) {
    return snapshot.edit("Move hole", CourseEdits.move(entries, from, to));
  }

  @Override
  public Edit addHole(String name, Path file) {
    return snapshot.edit("Add hole", snapshot.seeing(file, CourseEdits.append(declaration, name)));
  }

  @Override
  public Edit editTo(String label, Course wanted) {
    return snapshot.edit(label, SiteEdits.change(declaration, berths, course, wanted));
  }

  @Override
  public Span spanOfBerth(int index) {
    return Nodes.span(berths.get(index));
  }

  @Override
  public Span spanOfFeature(int index) {
    SiteClause site = Clauses.first(declaration, SiteClause.class).orElseThrow();
    return Nodes.span(Clauses.all(site.getClauses(), FeatureClause.class).get(index));
  }
}

package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.CourseEdits;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Course;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import java.nio.file.Path;
import java.util.List;

/**
 * A course and its declaration.
 *
 * @param entries those whose holes were found, in step with {@code holes}
 */
record WrittenCourse(
    FileSnapshot snapshot,
    CourseDeclaration declaration,
    List<HoleEntry> entries,
    List<HoleSource> holes,
    List<Problem> errors)
    implements CourseSource {
  @Override
  public Course course() {
    return new Course(
        declaration.getName(),
        Clauses.title(declaration),
        holes.stream().map(HoleSource::hole).toList());
  }

  @Override
  public boolean isWhole() {
    return GolfResource.of(declaration).isIntact(declaration);
  }

  @Override
  public Span span() {
    return Nodes.span(declaration);
  }

  @Override
  public Edit moveHole(int from, int to) {
    return snapshot.edit("Move hole", CourseEdits.move(entries, from, to));
  }

  @Override
  public Edit addHole(String name, Path file) {
    return snapshot.edit("Add hole", snapshot.seeing(file, CourseEdits.append(declaration, name)));
  }
}

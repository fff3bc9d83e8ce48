package dev.puttsmith.workbench.course;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import java.nio.file.Path;

/** Changes the order of play. */
final class CourseOrderEdits {
  private CourseOrderEdits() {}

  /** The caret goes to the hole's name in the course: so the hole is shown, and Undo is at hand. */
  static void move(
      CourseSource course, int from, int to, Workspace workspace, WorkbenchSelection selection) {
    Path file = course.snapshot().file();
    int index = course.snapshot().courses().indexOf(course);
    if (workspace.apply(course.moveHole(from, to))) {
      workspace.whenParsed(
          file,
          read ->
              read.courses().stream()
                  .skip(index)
                  .limit(1)
                  .filter(moved -> to < moved.holes().size())
                  .forEach(
                      moved ->
                          selection.pointAt(file, new Span(moved.spanOfEntry(to).offset(), 0))));
    }
  }
}

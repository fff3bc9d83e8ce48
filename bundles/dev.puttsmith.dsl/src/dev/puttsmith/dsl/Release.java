package dev.puttsmith.dsl;

import dev.puttsmith.game.Course;
import dev.puttsmith.solver.Progress;
import java.util.List;
import java.util.Optional;

/**
 * A course made ready to export, for the command line and the workbench alike.
 *
 * @param course with a par on every hole; empty when there are errors
 * @param errors of validation and of the draft par check, in what is being exported alone
 */
public record Release(Optional<Course> course, List<Problem> errors) {
  public static Release of(CourseSource course, Progress progress) {
    throw new UnsupportedOperationException();
  }

  /** For holes that no course lists: they make a course of this name. */
  public static Release of(String name, List<HoleSource> holes, Progress progress) {
    throw new UnsupportedOperationException();
  }
}

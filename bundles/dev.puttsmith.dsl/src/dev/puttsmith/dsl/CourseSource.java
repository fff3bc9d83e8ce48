package dev.puttsmith.dsl;

import dev.puttsmith.game.Course;
import dev.puttsmith.solver.ParReport;
import java.nio.file.Path;
import java.util.List;

/** A course and the text that it came from. */
public interface CourseSource {
  Snapshot snapshot();

  /** The course, with the holes that could be found, each under this course's physics. */
  Course course();

  /**
   * Where each hole of {@link #course} is written, in the same order and under the same physics.
   */
  List<HoleSource> holes();

  /**
   * The errors of validation in the course, its holes and their physics, and against its standards.
   */
  List<Problem> errors();

  /** Whether no syntax error keeps any of its own clauses from being read. */
  boolean isWhole();

  /**
   * Where it asks for a rising difficulty and a hole is easier than the one before, unless that is
   * silenced.
   *
   * @param reports one for each of its {@link #holes}
   */
  List<Problem> problemsOf(List<ParReport> reports);

  /** Whether it asks for a rising difficulty. */
  boolean rises();

  Span span();

  /** Where the course names the hole with this index in {@link #holes}. */
  Span spanOfEntry(int index);

  /** Moves the hole at one index of {@link #holes} to another. */
  FileEdit moveHole(int from, int to);

  /** Lists one more hole last, and adds a {@code use} if the course cannot yet see its file. */
  FileEdit addHole(String name, Path file);

  /** Takes the hole with this index in {@link #holes} off the list, and off the site. */
  FileEdit removeHole(int index);

  /**
   * The smallest edit after which the text reads as the wanted course. It may differ in its
   * standards and in its site: its size, its berths, which name holes in sight, its features, and
   * its survey, which is copied into the project if it lies outside. Comments and layout stay.
   */
  FileEdit editTo(String label, Course wanted);

  /** The clause of the berth with this index in {@link Site#berths}. */
  Span spanOfBerth(int index);

  /** The clause of the feature with this index in {@link Site#features}. */
  Span spanOfFeature(int index);
}

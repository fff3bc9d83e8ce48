package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverEffort;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Where a hole's par check stands.
 *
 * @param report the best there is: a full one for as long as the hole is unchanged
 * @param current whether the report is of the hole as it is now, not as it was before an edit
 * @param running the check that is under way or waiting its turn
 * @param progress from 0 to 1, for a full check
 * @param problems the current report's findings
 * @param scoreBefore the audience's score before the last edit that changed play
 * @param forecast a first figure for that score, until the report is current
 */
public record ParState(
    Optional<ParReport> report,
    boolean current,
    Optional<SolverEffort> running,
    double progress,
    List<Problem> problems,
    OptionalDouble scoreBefore,
    OptionalDouble forecast) {
  /** For a hole that has not been edited. */
  public ParState(
      Optional<ParReport> report,
      boolean current,
      Optional<SolverEffort> running,
      double progress,
      List<Problem> problems) {
    this(
        report,
        current,
        running,
        progress,
        problems,
        OptionalDouble.empty(),
        OptionalDouble.empty());
  }

  public static final ParState UNKNOWN =
      new ParState(Optional.empty(), false, Optional.empty(), 0, List.of());
}

package dev.puttsmith.solver;

/** How hard a par check tries. Budgets count work, not seconds, so that results repeat. */
public enum SolverEffort {
  /** A rough score, for choosing among many holes. */
  SKETCH,

  /** Quick enough to follow every edit. */
  DRAFT,
  FULL
}

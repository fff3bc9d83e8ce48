package dev.puttsmith.solver;

/** How hard a par check tries. Budgets count shots, not seconds, so that results repeat. */
public enum SolverEffort {
  /** Quick enough to follow every edit. */
  DRAFT,
  FULL
}

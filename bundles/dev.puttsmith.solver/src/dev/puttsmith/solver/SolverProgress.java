package dev.puttsmith.solver;

/** Receives a check's progress, and can cancel it. Both methods may be called from any thread. */
public interface SolverProgress {
  SolverProgress NONE = share -> {};

  /** Takes the share of the work that is done, from 0 to 1. */
  void reached(double share);

  default boolean cancelled() {
    return false;
  }
}

package dev.puttsmith.solver;

/** Receives a check's progress, and can cancel it. Both methods may be called from any thread. */
public interface SolverProgress {
  SolverProgress NONE = share -> {};

  /** Takes the share of the work that is done, from 0 to 1. */
  void reached(double share);

  default boolean cancelled() {
    return false;
  }

  /** For one of some equal parts of the work, counted from 0. With none, it reports nothing. */
  default SolverProgress part(int index, int count) {
    SolverProgress whole = this;
    return new SolverProgress() {
      @Override
      public void reached(double share) {
        if (count > 0) {
          whole.reached((index + share) / count);
        }
      }

      @Override
      public boolean cancelled() {
        return whole.cancelled();
      }
    };
  }

  /** For work that can be cancelled with this, and does not count towards it. */
  default SolverProgress silent() {
    return part(0, 0);
  }
}

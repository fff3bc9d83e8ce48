package dev.puttsmith.workbench.core.checks;

import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.HoleId;

/** One check of one hole, as it was when the check began. */
record ParCheckOrder(HoleId hole, HoleParStatus.CheckSubject subject, ParCheckDepth depth) {
  /** A full report from the cache is better than any draft. */
  ParReport run(ParCheckSolver solver, SolverProgress progress) {
    return solver
        .cached(ParCheckDepth.FULL.check(subject.players()), subject.hole())
        .orElseGet(() -> solver.run(depth.check(subject.players()), subject.hole(), progress));
  }
}

package dev.puttsmith.workbench.core.checks;

import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import java.util.Optional;

/** The slow part of a par check. Both methods are called off the UI thread. */
public interface ParCheckSolver {
  ParCheckSolver REAL =
      new ParCheckSolver() {
        @Override
        public Optional<ParReport> cached(ParCheck check, Hole hole) {
          return check.cachedReport(hole);
        }

        @Override
        public ParReport run(ParCheck check, Hole hole, SolverProgress progress) {
          return check.run(hole, progress);
        }
      };

  Optional<ParReport> cached(ParCheck check, Hole hole);

  ParReport run(ParCheck check, Hole hole, SolverProgress progress);
}

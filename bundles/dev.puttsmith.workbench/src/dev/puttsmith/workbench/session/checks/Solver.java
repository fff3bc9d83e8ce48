package dev.puttsmith.workbench.session.checks;

import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.Progress;
import java.util.Optional;

/** The slow part of a par check. Both methods are called off the UI thread. */
public interface Solver {
  Solver REAL =
      new Solver() {
        @Override
        public Optional<ParReport> remembered(ParCheck check, Hole hole) {
          return check.remembered(hole);
        }

        @Override
        public ParReport run(ParCheck check, Hole hole, Progress progress) {
          return check.run(hole, progress);
        }
      };

  Optional<ParReport> remembered(ParCheck check, Hole hole);

  ParReport run(ParCheck check, Hole hole, Progress progress);
}

package dev.puttsmith.workbench.core.checks;

import dev.puttsmith.solver.ParReport;
import dev.puttsmith.workbench.core.BackgroundThreads;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.eclipse.core.databinding.observable.Realm;

/** A worker that runs one job at a time. */
final class ParCheckWorker {
  private final Realm ui;
  private final ParCheckSolver solver;
  private final BiConsumer<ParCheckJob, Optional<ParReport>> onDone;
  private final ExecutorService worker;
  private Optional<ParCheckJob> job = Optional.empty();

  /** The end of each job that was not cancelled is reported on the UI thread. */
  ParCheckWorker(
      String name,
      Realm ui,
      ParCheckSolver solver,
      BiConsumer<ParCheckJob, Optional<ParReport>> onDone) {
    this.ui = ui;
    this.solver = solver;
    this.onDone = onDone;
    worker = BackgroundThreads.worker(name);
  }

  Optional<ParCheckJob> job() {
    return job;
  }

  void start(ParCheckJob next) {
    job = Optional.of(next);
    worker.execute(
        () -> {
          Optional<ParReport> report = Optional.empty();
          try {
            report = next.cancelled() ? report : next.run(solver);
          } finally {
            finish(next, report);
          }
        });
  }

  void cancelIf(Predicate<ParCheckJob> obsolete) {
    if (job.filter(obsolete).isPresent()) {
      job.get().cancel();
      job = Optional.empty();
    }
  }

  void close() {
    cancelIf(any -> true);
    worker.shutdown();
  }

  private void finish(ParCheckJob done, Optional<ParReport> report) {
    ui.asyncExec(
        () -> {
          if (!done.cancelled()) {
            job = Optional.empty();
            onDone.accept(done, report);
          }
        });
  }
}

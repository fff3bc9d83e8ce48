package dev.puttsmith.workbench.export;

import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.BackgroundThreads;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.widgets.Display;

/** Runs exports off the UI thread, one at a time. A new one cancels the one before. */
@Creatable
@Singleton
final class BackgroundExporter {
  private final ExecutorService worker = BackgroundThreads.worker("Export");
  private final AtomicLong latest = new AtomicLong();
  private final Display display;

  @Inject
  BackgroundExporter(Display display) {
    this.display = display;
    display.disposeExec(this::finish);
  }

  /** Calls back on the UI thread, and never once the order is cancelled. */
  void start(
      ExportOrder order,
      List<Path> replacing,
      DoubleConsumer share,
      Consumer<ExportOutcome> ended) {
    long ticket = latest.incrementAndGet();
    SolverProgress progress =
        new SolverProgress() {
          @Override
          public void reached(double done) {
            tell(ticket, () -> share.accept(done));
          }

          @Override
          public boolean cancelled() {
            return latest.get() != ticket;
          }
        };
    worker.execute(
        () -> {
          ExportOutcome result = ExportOutcome.failed("The export stopped before its end");
          try {
            result = progress.cancelled() ? result : order.execute(replacing, progress);
          } catch (CancellationException cancelled) {
            return;
          } finally {
            ExportOutcome outcome = result;
            tell(ticket, () -> ended.accept(outcome));
          }
        });
  }

  void cancel() {
    latest.incrementAndGet();
  }

  private void tell(long ticket, Runnable news) {
    if (!worker.isShutdown()) {
      display.asyncExec(
          () -> {
            if (latest.get() == ticket) {
              news.run();
            }
          });
    }
  }

  /** The export that the last save began must not be lost to quitting. */
  private void finish() {
    worker.shutdown();
    try {
      worker.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}

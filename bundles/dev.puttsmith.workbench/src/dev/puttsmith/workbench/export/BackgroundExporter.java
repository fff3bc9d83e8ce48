package dev.puttsmith.workbench.export;

import dev.puttsmith.workbench.core.jobs.JobSlot;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.widgets.Display;

/** Runs exports as jobs, one at a time. A new one cancels the one before. */
@Creatable
@Singleton
final class BackgroundExporter {
  private final JobSlot job;

  @Inject
  BackgroundExporter(Realm ui, Display display) {
    job = new JobSlot(ui);
    // The export that the last save began must not be lost to quitting.
    display.disposeExec(() -> job.drain(Duration.ofMinutes(1)));
  }

  /** Calls back on the UI thread, and never after {@link #cancel} or the next start. */
  void start(ExportOrder order, List<Path> replacing, Consumer<ExportOutcome> ended) {
    job.startVisibly(
        "Exporting",
        progress -> order.execute(replacing, progress),
        ended,
        () -> ended.accept(ExportOutcome.failed("The export stopped before its end")));
  }

  /** From 0 to 1, while an export runs. It is observable. */
  OptionalDouble progress() {
    return job.progress().getValue();
  }

  void cancel() {
    job.cancel();
  }
}

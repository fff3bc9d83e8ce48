package dev.puttsmith.workbench.core.jobs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.ProgressProvider;

/** As the job manager's progress provider, it lists the running jobs that are not system jobs. */
public final class RunningJobs extends ProgressProvider {
  /** A job, and how far it has come. */
  public record JobProgress(Job job, int percent) {}

  private final Realm ui;
  private final Map<Job, JobProgress> byJob = new LinkedHashMap<>();
  private final IObservableValue<List<JobProgress>> jobs;
  private final IJobChangeListener removal =
      IJobChangeListener.onDone(event -> change(() -> byJob.remove(event.getJob())));

  public RunningJobs(Realm ui) {
    this.ui = ui;
    jobs = new WritableValue<>(ui, List.of(), null);
  }

  /** In the order they began. */
  public IObservableValue<List<JobProgress>> jobs() {
    return jobs;
  }

  @Override
  public IProgressMonitor createMonitor(Job job) {
    if (job.isSystem()) {
      return new NullProgressMonitor();
    }
    job.addJobChangeListener(removal);
    return new NullProgressMonitor() {
      private int total;
      private long worked;

      @Override
      public void beginTask(String name, int totalWork) {
        total = totalWork;
        worked(0);
      }

      @Override
      public void worked(int work) {
        worked += work;
        JobProgress now = new JobProgress(job, total > 0 ? (int) (100 * worked / total) : 0);
        change(() -> byJob.put(job, now));
      }
    };
  }

  private void change(Runnable change) {
    ui.asyncExec(
        () -> {
          change.run();
          jobs.setValue(List.copyOf(byJob.values()));
        });
  }
}

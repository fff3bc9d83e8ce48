package dev.puttsmith.workbench.core.jobs;

import dev.puttsmith.solver.SolverProgress;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;

/**
 * Holds the latest job of one kind, and hands its result to the UI thread. Starting a job cancels
 * the one before, which is then never heard of again. The slot is its jobs' scheduling rule, so
 * they never overlap, and the UI thread's realm is their family. All calls are made on that thread.
 */
public final class JobSlot implements ISchedulingRule {
  private static final int TICKS = 100;

  private final Realm ui;
  private final IObservableValue<OptionalDouble> progress;
  private ResultJob<?> latest;

  public JobSlot(Realm ui) {
    this.ui = ui;
    progress = new WritableValue<>(ui, OptionalDouble.empty(), null);
  }

  /** Cancels every slot's job, and waits so long for those that cannot stop at once. */
  public static void stopAll(Realm ui, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    Job.getJobManager().cancel(ui);
    try {
      for (Job job : Job.getJobManager().find(ui)) {
        job.join(Math.max(1, Duration.ofNanos(deadline - System.nanoTime()).toMillis()), null);
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Starts work that the user does not see. If it fails, the platform logs why. */
  public <T> void start(String name, Function<SolverProgress, T> work, Consumer<T> done) {
    start(name, work, done, () -> {});
  }

  /** The same, for an owner that must hear of a failure. */
  public <T> void start(
      String name, Function<SolverProgress, T> work, Consumer<T> done, Runnable aborted) {
    schedule(new ResultJob<>(name, work, done, aborted), false);
  }

  /**
   * Starts work that the status line shows.
   *
   * @param aborted runs in place of {@code done} if the user cancels it there, or it fails
   */
  public <T> void startVisibly(
      String name, Function<SolverProgress, T> work, Consumer<T> done, Runnable aborted) {
    schedule(new ResultJob<>(name, work, done, aborted), true);
  }

  public void cancel() {
    if (latest != null) {
      latest.cancel();
      release();
    }
  }

  /** Whether a result is yet to come. */
  public boolean isBusy() {
    return latest != null;
  }

  /** From 0 to 1, while the job is a visible one. */
  public IObservableValue<OptionalDouble> progress() {
    return progress;
  }

  /** Waits for the job, and hands its result over now. */
  public void await() {
    if (latest != null) {
      join(Duration.ZERO);
      latest.deliver();
    }
  }

  /** Lets the job run to its end, for no longer than this, and drops its result. */
  public void drain(Duration patience) {
    if (latest != null) {
      join(patience);
      cancel();
    }
  }

  @Override
  public boolean contains(ISchedulingRule rule) {
    return rule == this;
  }

  @Override
  public boolean isConflicting(ISchedulingRule rule) {
    return rule == this;
  }

  private void schedule(ResultJob<?> job, boolean visible) {
    cancel();
    latest = job;
    job.setSystem(!visible);
    job.setRule(this);
    // The default priority would let a busy machine put it off by a tenth of a second.
    job.setPriority(Job.INTERACTIVE);
    job.schedule();
    if (visible) {
      progress.setValue(OptionalDouble.of(0));
    }
  }

  private void release() {
    latest = null;
    progress.setValue(OptionalDouble.empty());
  }

  private void join(Duration patience) {
    try {
      latest.join(patience.toMillis(), null);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private final class ResultJob<T> extends Job implements SolverProgress {
    private final Function<SolverProgress, T> work;
    private final Consumer<T> done;
    private volatile Runnable ending;
    private volatile IProgressMonitor monitor;
    private int ticks;

    ResultJob(String name, Function<SolverProgress, T> work, Consumer<T> done, Runnable aborted) {
      super(name);
      this.work = work;
      this.done = done;
      ending = aborted;
    }

    @Override
    protected IStatus run(IProgressMonitor given) {
      monitor = given;
      monitor.beginTask(getName(), TICKS);
      try {
        T result = work.apply(this);
        if (cancelled()) {
          return Status.CANCEL_STATUS;
        }
        ending = () -> done.accept(result);
        return Status.OK_STATUS;
      } catch (CancellationException stopped) {
        return Status.CANCEL_STATUS;
      } finally {
        ui.asyncExec(this::deliver);
      }
    }

    @Override
    public boolean belongsTo(Object family) {
      return family == ui;
    }

    @Override
    public synchronized void reached(double share) {
      int now = (int) (share * TICKS);
      if (!isSystem() && now > ticks) {
        monitor.worked(now - ticks);
        ticks = now;
        ui.asyncExec(
            () -> {
              if (latest == this) {
                progress.setValue(OptionalDouble.of((double) now / TICKS));
              }
            });
      }
    }

    @Override
    public boolean cancelled() {
      return monitor.isCanceled();
    }

    void deliver() {
      if (latest == this) {
        release();
        ending.run();
      }
    }
  }
}

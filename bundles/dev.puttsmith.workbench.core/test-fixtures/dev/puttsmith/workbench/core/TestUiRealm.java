package dev.puttsmith.workbench.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.runtime.jobs.Job;

/** Makes the test's thread the UI thread. It runs what is queued only while the test waits. */
public final class TestUiRealm extends Realm {
  private static final long PATIENCE_SECONDS = 30;

  private final Thread thread = Thread.currentThread();
  private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();

  @Override
  public boolean isCurrent() {
    return Thread.currentThread() == thread;
  }

  @Override
  public void asyncExec(Runnable step) {
    queue.add(step);
  }

  /** Delays only save work, so the tests do without them. */
  @Override
  public void timerExec(int millis, Runnable step) {
    queue.add(step);
  }

  public void await(BooleanSupplier condition) {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    try {
      while (!condition.getAsBoolean()) {
        assertThat(end - System.nanoTime()).as("The patience left").isPositive();
        Optional.ofNullable(queue.poll(10, TimeUnit.MILLISECONDS)).ifPresent(Runnable::run);
      }
    } catch (InterruptedException stopped) {
      throw new AssertionError(stopped);
    }
  }

  /** Waits until no job is left, and all their results have been handed over. */
  public void awaitJobs() {
    do {
      catchUp();
      try {
        Job.getJobManager().join(this, null);
      } catch (InterruptedException stopped) {
        throw new AssertionError(stopped);
      }
    } while (!queue.isEmpty());
  }

  /** Runs what is queued, and what that queues. */
  public void catchUp() {
    await(queue::isEmpty);
  }
}

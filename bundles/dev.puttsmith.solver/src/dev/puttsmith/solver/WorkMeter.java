package dev.puttsmith.solver;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Counts the {@link dev.puttsmith.physics.ShotSimulator#work} of all threads against an allowance.
 * What a list of tasks costs is fixed, so whether it passes the allowance does not depend on the
 * order in which they are run.
 */
final class WorkMeter {
  private final AtomicLong spent = new AtomicLong();
  private volatile long ceiling = Long.MAX_VALUE;

  /** Allows so much more work from now on, whatever was left. */
  void allow(long work) {
    spent.set(spent());
    ceiling = spent.get() + work;
  }

  /**
   * Adds work that has been done.
   *
   * @throws OutOfWorkException if that passes the allowance
   */
  void charge(long work) {
    if (spent.addAndGet(work) > ceiling) {
      throw new OutOfWorkException();
    }
  }

  /** How far the threads got past the allowance is a matter of chance, so it does not count. */
  long spent() {
    return Math.min(spent.get(), ceiling);
  }

  long left() {
    return ceiling - spent();
  }
}

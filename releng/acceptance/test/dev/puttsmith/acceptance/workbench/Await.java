package dev.puttsmith.acceptance.workbench;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Waits for a condition. The long timeout is for a loaded machine: a passing test never uses it up.
 * A condition only looks: if it pressed a key, a press that the product lost would go unseen.
 */
final class Await {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(20);
  private static final Duration LONGEST_PAUSE = Duration.ofMillis(250);
  private static final ThreadLocal<Boolean> LOOKING = ThreadLocal.withInitial(() -> false);

  private Await() {}

  static void until(String what, BooleanSupplier condition) {
    value(what, () -> Optional.of(true).filter(met -> condition.getAsBoolean()));
  }

  static <T> T value(String what, Supplier<Optional<T>> look) {
    long start = System.nanoTime();
    long pause = FIRST_PAUSE.toNanos();
    while (true) {
      Optional<T> found = lookOnce(look);
      if (found.isPresent()) {
        return found.get();
      }
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw new AssertionError("Waited in vain for " + what);
      }
      LockSupport.parkNanos(pause);
      pause = Math.min(pause * 5 / 4, LONGEST_PAUSE.toNanos());
    }
  }

  static void refuseInputFromACondition() {
    if (LOOKING.get()) {
      throw new IllegalStateException("Press once, and then wait for the effect");
    }
  }

  private static <T> Optional<T> lookOnce(Supplier<Optional<T>> look) {
    boolean before = LOOKING.get();
    LOOKING.set(true);
    try {
      return look.get();
    } finally {
      LOOKING.set(before);
    }
  }
}

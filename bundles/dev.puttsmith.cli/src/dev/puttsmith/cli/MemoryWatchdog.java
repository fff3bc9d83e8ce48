package dev.puttsmith.cli;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Detects that a command has run out of memory. A heap that is almost full may never overflow: Java
 * then collects garbage without end, which to the user is a hang.
 */
final class MemoryWatchdog {
  /** Longer than most commands take, so that they never load the management classes. */
  private static final long WINDOW_MILLIS = 3000;

  private static final double HOPELESS_SHARE = 0.7;
  private static final double NEARLY_FULL = 0.9;

  private MemoryWatchdog() {}

  /** What to tell the user. */
  static String outOfMemoryMessage() {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return ("Ran out of the %d MB of memory that Java may use. Name fewer files, or allow more:"
            + " JAVA_TOOL_OPTIONS=-Xmx%dg")
        .formatted(megabytes, 1 + 2 * megabytes / 1024);
  }

  static boolean caused(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(OutOfMemoryError.class::isInstance);
  }

  /** Runs the action, on another thread, once little but collecting garbage gets done. */
  static void whenExhausted(Runnable action) {
    Thread watch = new Thread(() -> watch(action), "Memory");
    watch.setDaemon(true);
    watch.start();
  }

  private static void watch(Runnable action) {
    try {
      Thread.sleep(WINDOW_MILLIS);
      boolean spent = false;
      while (!spent) {
        spent = collectingShare() > HOPELESS_SHARE && fullness() > NEARLY_FULL;
      }
      action.run();
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    } catch (OutOfMemoryError overflow) {
      action.run();
    }
  }

  /** The share of the next few seconds that goes to the garbage collector. */
  private static double collectingShare() throws InterruptedException {
    long start = System.nanoTime();
    long before = collectingMillis();
    Thread.sleep(WINDOW_MILLIS);
    return (collectingMillis() - before) * 1e6 / (System.nanoTime() - start);
  }

  private static long collectingMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }

  private static double fullness() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }
}

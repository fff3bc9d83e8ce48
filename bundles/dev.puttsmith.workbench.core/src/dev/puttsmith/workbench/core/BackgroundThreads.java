package dev.puttsmith.workbench.core;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Threads for the session's slow work. */
public final class BackgroundThreads {
  private BackgroundThreads() {}

  /** One thread that does its jobs in order, gives way to the window and never keeps it alive. */
  public static ExecutorService worker(String name) {
    return Executors.newSingleThreadExecutor(
        jobs -> {
          Thread thread = new Thread(jobs, name);
          thread.setDaemon(true);
          thread.setPriority(Thread.MIN_PRIORITY);
          return thread;
        });
  }
}

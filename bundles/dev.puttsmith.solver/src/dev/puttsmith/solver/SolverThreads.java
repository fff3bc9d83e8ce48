package dev.puttsmith.solver;

import dev.puttsmith.physics.PhysicsScene;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The threads of one check. A task's random numbers come from its place in the order of work, and
 * results are handed back in that order, so the number of threads changes nothing.
 */
final class SolverThreads implements AutoCloseable {
  /** One piece of work, small enough that cancelling need not interrupt it. */
  interface Task<T, R> {
    R run(T item, ShotSampler sampler, SplittableRandom random);
  }

  final WorkMeter meter = new WorkMeter();

  private final int threads;
  private final ExecutorService executor;
  private final Supplier<ShotSampler> ranges;
  private final SolverProgress progress;
  private long shots;
  private SplittableRandom seeds = new SplittableRandom(0);

  /** The scene may be that of the lies under other physics. */
  SolverThreads(int threads, PhysicsScene scene, LieGrid lieGrid, SolverProgress progress) {
    this.threads = threads;
    StrokeSpace strokeSpace = new StrokeSpace(scene);
    ranges = () -> new ShotSampler(scene, lieGrid, strokeSpace, meter);
    this.progress = progress;
    executor =
        Executors.newCachedThreadPool(
            work -> {
              Thread thread = new Thread(work, "Par check");
              thread.setDaemon(true);
              return thread;
            });
  }

  /** Starts the random numbers anew, so that what follows does not depend on what went before. */
  void reseed(long seed) {
    seeds = new SplittableRandom(seed);
  }

  /**
   * Runs a task on each item.
   *
   * @throws OutOfWorkException if the tasks together cost more than the meter allows
   */
  <T, R> List<R> map(List<T> items, Task<T, R> task) {
    long[] itemSeeds = seeds.longs(items.size()).toArray();
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
    AtomicInteger next = new AtomicInteger();
    LongAdder played = new LongAdder();
    AtomicBoolean outOfWork = new AtomicBoolean();
    Runnable work =
        () -> {
          // Made here, so that it lies in this thread's own memory and shares no cache line.
          ShotSampler sampler = ranges.get();
          try {
            for (int i = next.getAndIncrement();
                i < items.size() && !progress.cancelled();
                i = next.getAndIncrement()) {
              results.set(i, task.run(items.get(i), sampler, new SplittableRandom(itemSeeds[i])));
            }
            sampler.charge();
          } catch (OutOfWorkException spent) {
            outOfWork.set(true);
          }
          played.add(sampler.shots());
        };
    List<Future<?>> running = new ArrayList<>();
    while (running.size() < Math.min(threads, items.size()) - 1) {
      running.add(executor.submit(work));
    }
    work.run();
    running.forEach(SolverThreads::await);
    if (progress.cancelled()) {
      throw new CancellationException();
    }
    if (outOfWork.get()) {
      throw new OutOfWorkException();
    }
    shots += played.sum();
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  /** Those of the tasks whose results were handed back. */
  long shots() {
    return shots;
  }

  private static void await(Future<?> work) {
    try {
      work.get();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException failure) {
      throw new IllegalStateException("The par check failed", failure.getCause());
    }
  }

  @Override
  public void close() {
    executor.shutdown();
  }
}

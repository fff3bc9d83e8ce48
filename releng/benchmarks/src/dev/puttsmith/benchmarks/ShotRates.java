package dev.puttsmith.benchmarks;

import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Shots a second on one hole, by JMH, and the bytes that one of ours allocates. */
record ShotRates(double ours, double peer, double bytes) {
  static ShotRates on(String hole, boolean quick) throws RunnerException {
    RunResult ours = run(hole, "puttsmith", quick);
    return new ShotRates(
        median(ours),
        median(run(hole, "jbox2d", quick)),
        ours.getSecondaryResults().get("gc.alloc.rate.norm").getScore());
  }

  double ratio() {
    return ours / peer;
  }

  private static double median(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }

  private static RunResult run(String hole, String engine, boolean quick) throws RunnerException {
    TimeValue iteration = TimeValue.milliseconds(quick ? 600 : 1500);
    return new Runner(
            new OptionsBuilder()
                .include(ShotBenchmark.class.getName() + "." + engine)
                .param("hole", hole)
                .forks(quick ? 1 : 3)
                .warmupIterations(4)
                .warmupTime(iteration)
                .measurementIterations(5)
                .measurementTime(iteration)
                .addProfiler(GCProfiler.class)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build())
        .runSingle();
  }
}

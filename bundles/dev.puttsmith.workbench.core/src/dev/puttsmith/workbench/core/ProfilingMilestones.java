package dev.puttsmith.workbench.core;

import java.lang.management.ManagementFactory;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/**
 * Marks the steps from a gesture to the updated views in a recording of Java Flight Recorder, for
 * profiling and for the brush benchmark. Without a recorder it does nothing.
 */
public final class ProfilingMilestones {
  private ProfilingMilestones() {}

  public static void mark(String name) {
    if (FlightRecorder.isInitialized()) {
      Milestone milestone = new Milestone();
      milestone.name = name;
      milestone.threadTime = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      milestone.commit();
    }
  }

  @Name("puttsmith.Milestone")
  @Category("Puttsmith")
  @StackTrace(false)
  static final class Milestone extends Event {
    String name;
    @Timespan long threadTime;
  }
}

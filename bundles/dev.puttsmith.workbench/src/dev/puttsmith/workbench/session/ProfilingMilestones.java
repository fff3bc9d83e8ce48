package dev.puttsmith.workbench.session;

import java.lang.management.ManagementFactory;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;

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

  /** Marks those steps that can be seen from outside the parts. */
  public static void follow(Display display) {
    if (FlightRecorder.isInitialized()) {
      display.addFilter(SWT.MouseUp, event -> mark("released"));
      display.addFilter(
          SWT.Paint,
          event -> {
            if (event.widget instanceof StyledText) {
              display.asyncExec(() -> mark("text painted"));
            } else if (event.widget instanceof FigureCanvas) {
              display.asyncExec(() -> mark("plan painted"));
            }
          });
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

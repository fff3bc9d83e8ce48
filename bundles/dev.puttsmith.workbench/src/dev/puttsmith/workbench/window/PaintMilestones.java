package dev.puttsmith.workbench.window;

import static dev.puttsmith.workbench.core.ProfilingMilestones.mark;

import jdk.jfr.FlightRecorder;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;

/** Marks the profiling milestones that can be seen from outside the parts. */
public final class PaintMilestones {
  private PaintMilestones() {}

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
}

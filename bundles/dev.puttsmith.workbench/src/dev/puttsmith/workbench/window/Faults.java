package dev.puttsmith.workbench.window;

import dev.puttsmith.game.Severity;
import jakarta.annotation.PostConstruct;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.util.SafeRunnable;
import org.eclipse.swt.widgets.Display;

/** The add-on that logs every exception and says so in the status line; the workbench goes on. */
public final class Faults {
  @PostConstruct
  void catchAll(Display display, Notices notices) {
    Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> log(fault));
    display.setRuntimeExceptionHandler(Faults::log);
    display.setErrorHandler(Faults::log);
    SafeRunnable.setIgnoreErrors(true);
    Platform.addLogListener(
        (status, bundle) -> {
          if (status.matches(IStatus.ERROR) && !display.isDisposed()) {
            notices.post(
                Severity.ERROR, "Something went wrong. See " + Platform.getLogFileLocation());
          }
        });
  }

  private static void log(Throwable fault) {
    ILog.of(Faults.class).error("Unexpected failure", fault);
  }
}

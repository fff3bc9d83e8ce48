package dev.puttsmith.workbench.window;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import jakarta.annotation.PostConstruct;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.internal.workbench.swt.IEventLoopAdvisor;
import org.eclipse.jface.util.SafeRunnable;
import org.eclipse.swt.widgets.Display;

/** The add-on that logs every exception and says so in the status line; the workbench goes on. */
@SuppressWarnings("restriction") // Without an advisor, e4 opens a dialog for each failed repaint.
public final class ExceptionLoggerAddon implements IEventLoopAdvisor {
  @PostConstruct
  void catchAll(IEclipseContext context, Display display, StatusNotices notices) {
    Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> log(fault));
    context.set(IEventLoopAdvisor.class, this);
    SafeRunnable.setIgnoreErrors(true);
    Platform.addLogListener(
        (status, bundle) -> {
          if (status.matches(IStatus.ERROR) && !display.isDisposed()) {
            notices.post(
                Severity.ERROR, "Something went wrong. See " + Platform.getLogFileLocation());
          }
        });
  }

  @Override
  public void eventLoopIdle(Display display) {
    display.sleep();
  }

  @Override
  public void eventLoopException(Throwable fault) {
    log(fault);
  }

  private static void log(Throwable fault) {
    ILog.of(ExceptionLoggerAddon.class).error("Unexpected failure", fault);
  }
}

package dev.puttsmith.workbench.plan.viewer;

import java.io.IOException;
import org.eclipse.swt.widgets.Display;

/** SWT's display, on an X server of its own that ends with the tests. */
final class VirtualDisplay {
  private static Display display;

  private VirtualDisplay() {}

  static Display get() throws IOException {
    if (display == null) {
      Process server =
          new ProcessBuilder("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
      // GTK reads the environment, which only native code can change.
      setenv("DISPLAY", ":" + server.inputReader().readLine());
      setenv("GDK_BACKEND", "x11");
      setenv("NO_AT_BRIDGE", "1");
      display = new Display();
    }
    return display;
  }

  private static void setenv(String name, String value) {
    org.eclipse.swt.internal.C.setenv((name + '\0').getBytes(), (value + '\0').getBytes(), 1);
  }
}

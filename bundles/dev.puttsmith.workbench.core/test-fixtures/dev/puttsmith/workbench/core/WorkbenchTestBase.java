package dev.puttsmith.workbench.core;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives each test a started workbench without a window. It shows Second, the first hole of the
 * course.
 */
public abstract class WorkbenchTestBase {
  @TempDir protected Path folder;
  protected HeadlessWorkbench bench;

  @BeforeEach
  void startTheBench() {
    bench = HeadlessWorkbench.startedIn(folder);
  }

  @AfterEach
  void closeTheBench() throws IOException {
    bench.close();
  }
}

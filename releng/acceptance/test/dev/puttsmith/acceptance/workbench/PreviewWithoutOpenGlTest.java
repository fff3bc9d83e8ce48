package dev.puttsmith.acceptance.workbench;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("full")
class PreviewWithoutOpenGlTest {
  private static final String FILE = "short.golf";

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH =
      WorkbenchProcess.onFile(FILE, "hole Short {\n  map {\n    H\n    .\n    S\n  }\n}\n")
          .withVariable("MESA_GL_VERSION_OVERRIDE", "1.4");

  @Test
  void thePreviewSaysWhyAndTheRestWorks() {
    VirtualDesktop desktop = WORKBENCH.desktop();
    Await.until("the reason", () -> WORKBENCH.log().contains("driver has only OpenGL 1.4"));

    desktop.press("F5", "space", "r", "ctrl+F5", "alt+2", "ctrl+End");
    desktop.type("// Still here");
    desktop.press("ctrl+s");

    Await.until("the edit to be saved", () -> WORKBENCH.read(FILE).contains("// Still here"));
  }
}

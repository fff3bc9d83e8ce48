package dev.puttsmith.workbench.help;

import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.UserFolders;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.program.Program;

/** Opens the installed manual in the browser. It needs no network. */
public final class ManualHandler {
  static final Path DOCS = Path.of(System.getProperty("puttsmith.home", ""), "docs");

  @Execute
  void run(UserFolders folders, StatusNotices notices) {
    try {
      Path first = ManualPages.write(DOCS, folders.state().resolve("manual"));
      notices.post(
          Severity.INFO,
          (Program.launch(first.toUri().toString()) ? "The manual is at " : "Open a browser at ")
              + first);
    } catch (IOException failure) {
      notices.post(Severity.ERROR, "Cannot open the manual: " + IoMessages.reason(failure));
    }
  }
}

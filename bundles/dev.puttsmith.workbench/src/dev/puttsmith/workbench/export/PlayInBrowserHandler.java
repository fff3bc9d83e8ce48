package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.exchange.web.LiveGame;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.files.SaveAllHandler;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Display;

/** Serves the project's game for as long as the project is open, and shows it in the browser. */
public final class PlayInBrowserHandler {
  private Optional<LiveGame> live = Optional.empty();
  private String subject = "";

  @Inject
  PlayInBrowserHandler(Display display, Workspace workspace) {
    display.disposeExec(this::stop);
    workspace.root().addChangeListener(event -> stop());
  }

  @Execute
  void run(Workspace workspace, SettingsStore settings, StatusNotices notices) {
    ExportOrder wanted = ExportOrder.load(workspace.root().getValue(), settings);
    if (!subject.equals(wanted.subject())) {
      stop();
    }
    subject = wanted.subject();
    try {
      if (live.isEmpty()) {
        live =
            Optional.of(
                LiveGame.start(
                    OptionalInt.empty(),
                    new SavedGameOrigin(wanted),
                    snapshot -> warn(snapshot, notices)));
      }
    } catch (IOException failure) {
      notices.post(Severity.ERROR, "Cannot serve the game: " + IoMessages.reason(failure));
      return;
    }
    String address = live.get().address().toString();
    String opening = Program.launch(address) ? "Playing at " : "Open a browser at ";
    String unsaved =
        SaveAllHandler.unsaved(workspace).isEmpty() ? "" : ", so save to see your changes";
    notices.post(Severity.INFO, opening + address + ". The page follows the saved files" + unsaved);
  }

  /** The page itself lists errors. */
  private static void warn(LiveGame.GameSnapshot snapshot, StatusNotices notices) {
    List<String> warnings = snapshot.warnings();
    if (!warnings.isEmpty()) {
      notices.post(
          Severity.WARNING,
          "The game has "
              + NumberWording.count(warnings.size(), "warning")
              + ". "
              + warnings.get(0));
    }
  }

  private void stop() {
    live.ifPresent(LiveGame::close);
    live = Optional.empty();
  }
}

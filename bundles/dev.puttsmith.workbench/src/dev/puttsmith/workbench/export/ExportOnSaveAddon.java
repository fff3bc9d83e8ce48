package dev.puttsmith.workbench.export;

import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.Workspace;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.Display;

/** The add-on that exports after each save, in projects that ask for it. */
public final class ExportOnSaveAddon {
  @Inject private BackgroundExporter exporter;
  @Inject private StatusNotices notices;
  @Inject private Display display;

  /** The files of the last question. While they stay in the way, only the status line says so. */
  private List<Path> asked = List.of();

  @PostConstruct
  void listen(Workspace workspace, SettingsStore settings) {
    workspace.onSave(
        document -> {
          ExportOrder order = ExportOrder.load(workspace.root().getValue(), settings);
          if (order.onSave()) {
            export(order, List.of());
          }
        });
  }

  private void export(ExportOrder order, List<Path> replacing) {
    exporter.start(order, replacing, result -> ended(order, result));
  }

  private void ended(ExportOrder order, ExportOutcome result) {
    result.postTo(notices);
    if (result.exported()) {
      asked = List.of();
    } else if (!asked.containsAll(result.replaceableFiles())) {
      asked = result.replaceableFiles();
      if (new ReplaceFilesDialog(display.getActiveShell(), order.root(), result.replaceable())
          .agreed()) {
        export(order, result.replaceableFiles());
      }
    }
  }
}

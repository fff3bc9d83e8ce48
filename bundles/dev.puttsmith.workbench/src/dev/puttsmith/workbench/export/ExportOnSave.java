package dev.puttsmith.workbench.export;

import dev.puttsmith.workbench.session.Settings;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.Notices;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.Display;

/** The add-on that exports after each save, in projects that ask for it. */
public final class ExportOnSave {
  @Inject private Exports exports;
  @Inject private Notices notices;
  @Inject private Display display;

  /** The files of the last question. While they stay in the way, only the status line says so. */
  private List<Path> asked = List.of();

  @PostConstruct
  void listen(Workspace workspace, Settings settings) {
    workspace.onSave(
        document -> {
          Order order = Order.remembered(workspace.root().getValue(), settings);
          if (order.onSave()) {
            export(order, List.of());
          }
        });
  }

  private void export(Order order, List<Path> replacing) {
    exports.start(order, replacing, share -> {}, result -> ended(order, result));
  }

  private void ended(Order order, Result result) {
    result.postTo(notices);
    if (result.exported()) {
      asked = List.of();
    } else if (!asked.containsAll(result.replaceableFiles())) {
      asked = result.replaceableFiles();
      if (new ReplaceQuestion(display.getActiveShell(), order.root(), result.replaceable())
          .agreed()) {
        export(order, result.replaceableFiles());
      }
    }
  }
}

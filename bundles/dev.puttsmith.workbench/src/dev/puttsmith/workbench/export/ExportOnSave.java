package dev.puttsmith.workbench.export;

import dev.puttsmith.workbench.session.Settings;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.Notices;
import jakarta.annotation.PostConstruct;

/** The add-on that exports after each save, in projects that ask for it. */
public final class ExportOnSave {
  @PostConstruct
  void listen(Workspace workspace, Settings settings, Exports exports, Notices notices) {
    workspace.onSave(
        document -> {
          Order order = Order.remembered(workspace.root().getValue(), settings);
          if (order.onSave()) {
            exports.start(order, share -> {}, result -> result.postTo(notices));
          }
        });
  }
}

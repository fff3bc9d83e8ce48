package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Settings;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.ui.menu.MDirectMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/** Fills the Open Recent menu. */
public final class RecentMenu {
  @AboutToShow
  void fill(List<MMenuElement> items, EModelService model, Settings settings) {
    for (Path path : new Recents(settings).paths()) {
      MDirectMenuItem item = model.createModelElement(MDirectMenuItem.class);
      item.setLabel("&" + (items.size() + 1) + "  " + Words.literal(path.toString()));
      item.setObject(new Reopen(path));
      items.add(item);
    }
  }

  private record Reopen(Path path) {
    @Execute
    void run(Workspace workspace, Selection selection, Settings settings) {
      if (Files.isDirectory(path)) {
        workspace.openProject(path);
      } else {
        new Recents(settings).add(path);
        selection.reveal(path);
      }
    }
  }
}

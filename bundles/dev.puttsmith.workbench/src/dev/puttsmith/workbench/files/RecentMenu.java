package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.UiTexts;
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
  void fill(List<MMenuElement> items, EModelService model, SettingsStore settings) {
    for (Path path : new RecentPaths(settings).paths()) {
      MDirectMenuItem item = model.createModelElement(MDirectMenuItem.class);
      item.setLabel("&" + (items.size() + 1) + "  " + UiTexts.literal(path.toString()));
      item.setObject(new ReopenHandler(path));
      items.add(item);
    }
  }

  private record ReopenHandler(Path path) {
    @Execute
    void run(Workspace workspace, WorkbenchSelection selection, SettingsStore settings) {
      if (Files.isDirectory(path)) {
        workspace.openProject(path);
      } else {
        new RecentPaths(settings).add(path);
        selection.reveal(path);
      }
    }
  }
}

package dev.puttsmith.workbench.files;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.UserFolders;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.start.ExampleInstaller;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.ui.menu.MDirectMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/** Fills the Open Example menu. Each entry opens the user's own copy. */
public final class ExampleMenu {
  @AboutToShow
  void fill(List<MMenuElement> items, EModelService model, UserFolders folders) {
    ExampleInstaller examples = ExampleInstaller.of(folders);
    for (Path example : examples.installed()) {
      MDirectMenuItem item = model.createModelElement(MDirectMenuItem.class);
      item.setLabel("&" + UiTexts.capitalised(UiTexts.nameOf(example)));
      item.setObject(new OpenExampleHandler(examples, example));
      items.add(item);
    }
  }

  /** Opens the copy of one example. */
  public record OpenExampleHandler(ExampleInstaller examples, Path example) {
    @Execute
    public void run(Workspace workspace, StatusNotices notices) {
      try {
        workspace.openProject(examples.copy(example));
      } catch (IOException failure) {
        notices.post(Severity.ERROR, examples.excuse(failure));
      }
    }
  }
}

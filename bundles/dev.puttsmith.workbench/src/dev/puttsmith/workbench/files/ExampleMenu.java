package dev.puttsmith.workbench.files;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.session.Folders;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.session.start.Examples;
import dev.puttsmith.workbench.window.Notices;
import dev.puttsmith.workbench.window.Words;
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
  void fill(List<MMenuElement> items, EModelService model, Folders folders) {
    Examples examples = Examples.of(folders);
    for (Path example : examples.installed()) {
      MDirectMenuItem item = model.createModelElement(MDirectMenuItem.class);
      item.setLabel("&" + Words.capitalised(Words.nameOf(example)));
      item.setObject(new Open(examples, example));
      items.add(item);
    }
  }

  private record Open(Examples examples, Path example) {
    @Execute
    void run(Workspace workspace, Notices notices) {
      try {
        workspace.openProject(examples.copy(example));
      } catch (IOException failure) {
        notices.post(Severity.ERROR, examples.excuse(failure));
      }
    }
  }
}

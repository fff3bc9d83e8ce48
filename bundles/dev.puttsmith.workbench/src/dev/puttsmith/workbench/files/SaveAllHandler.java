package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.Workspace;
import java.util.List;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** Saves every document that has unsaved work; one that fails does not stop the others. */
public final class SaveAllHandler {
  /** Read inside a watch, it is watched too. */
  public static List<GolfDocument> unsaved(Workspace workspace) {
    return workspace.documents().getValue().stream()
        .filter(document -> document.dirty().getValue())
        .toList();
  }

  @CanExecute
  boolean possible(Workspace workspace) {
    return !unsaved(workspace).isEmpty();
  }

  @Execute
  void run(Workspace workspace) {
    unsaved(workspace).forEach(workspace::save);
  }
}

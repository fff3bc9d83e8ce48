package dev.puttsmith.workbench.editing;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** Undoes the last change to the document in front, whichever part made it. */
public final class UndoHandler {
  @CanExecute
  boolean possible(WorkbenchSelection selection) {
    return selection.document().getValue().filter(GolfDocument::canUndo).isPresent();
  }

  @Execute
  void run(WorkbenchSelection selection) {
    selection.document().getValue().ifPresent(GolfDocument::undo);
  }
}

package dev.puttsmith.workbench.project;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.ViewerDropAdapter;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.dnd.TransferData;

/** Lets a file or a folder be dragged into a folder, or beside a file, or below all rows. */
final class ProjectTreeDrop extends ViewerDropAdapter {
  private final ProjectTree tree;
  private final ProjectFileActions files;
  private final Runnable moved;
  private Optional<Path> dragged = Optional.empty();

  ProjectTreeDrop(ProjectTree tree, ProjectFileActions files, Runnable moved) {
    super(tree.viewer());
    this.tree = tree;
    this.files = files;
    this.moved = moved;
    setFeedbackEnabled(false);
  }

  void install() {
    Transfer[] within = {LocalSelectionTransfer.getTransfer()};
    tree.viewer().addDropSupport(DND.DROP_MOVE, within, this);
    tree.viewer()
        .addDragSupport(
            DND.DROP_MOVE,
            within,
            new DragSourceAdapter() {
              @Override
              public void dragStart(DragSourceEvent event) {
                dragged =
                    tree.selected()
                        .filter(place -> place.kind() != ProjectTreeRow.Kind.DECLARATION)
                        .map(ProjectTreeRow.Place::path);
                LocalSelectionTransfer.getTransfer().setSelection(tree.viewer().getSelection());
                event.doit = dragged.isPresent();
              }
            });
  }

  @Override
  public boolean validateDrop(Object target, int operation, TransferData type) {
    return dragged.filter(path -> ProjectFileActions.canMove(path, folderOf(target))).isPresent();
  }

  /** The move may ask something, which must wait until the drag is over. */
  @Override
  public boolean performDrop(Object data) {
    Path from = dragged.orElseThrow();
    Path to = folderOf(getCurrentTarget()).resolve(from.getFileName());
    files
        .shell()
        .getDisplay()
        .asyncExec(
            () -> {
              files.move(from, to);
              moved.run();
            });
    return true;
  }

  private Path folderOf(Object target) {
    return target instanceof ProjectTreeRow row
        ? row.place().folder()
        : files.workspace().root().getValue();
  }
}

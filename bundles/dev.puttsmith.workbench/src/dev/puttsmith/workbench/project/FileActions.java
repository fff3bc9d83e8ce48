package dev.puttsmith.workbench.project;

import dev.puttsmith.exchange.Trouble;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Shell;

/** What the tree can do to a file. One that is open is closed first, which asks about its work. */
record FileActions(Shell shell, Workspace workspace, Selection selection) {
  private static final String ENDING = ".golf";
  private static final Pattern NAME =
      Pattern.compile("[^.\\p{Cntrl}/\\\\:*?\"<>|][^\\p{Cntrl}/\\\\:*?\"<>|]*");

  static Path renamed(Path file, String typed) {
    String name = typed.strip();
    return file.resolveSibling(name.endsWith(ENDING) ? name : name + ENDING);
  }

  /** Why a file cannot take this name. */
  static Optional<String> objection(Path file, String typed) {
    if (!NAME.matcher(typed.strip()).matches()) {
      return Optional.of("Give a name with no dot first and none of / \\ : * ? \" < > |");
    }
    Path target = renamed(file, typed);
    return !target.equals(file) && Files.exists(target, LinkOption.NOFOLLOW_LINKS)
        ? Optional.of("There is already a file of that name")
        : Optional.empty();
  }

  void rename(Path file) {
    InputDialog question =
        new InputDialog(
            shell,
            "Rename File",
            "New &name:",
            Words.nameOf(file),
            typed -> objection(file, typed).orElse(null));
    if (question.open() == Window.OK) {
      Path target = renamed(file, question.getValue());
      if (!target.equals(file) && close(file)) {
        try {
          Files.move(file, target);
          workspace.refresh();
          selection.reveal(target);
        } catch (IOException failure) {
          report("Rename File", file, failure);
        }
      }
    }
  }

  void delete(Path file) {
    String message = "Delete " + Words.literal(Words.nameOf(file)) + "? This cannot be undone.";
    MessageDialog question =
        new MessageDialog(
            shell, "Delete File", null, message, MessageDialog.WARNING, 1, "&Delete", "Cancel");
    if (question.open() == 0 && close(file)) {
      try {
        Files.deleteIfExists(file);
        workspace.refresh();
      } catch (IOException failure) {
        report("Delete File", file, failure);
      }
    }
  }

  void copyPath(Path path) {
    Clipboard clipboard = new Clipboard(shell.getDisplay());
    clipboard.setContents(
        new Object[] {path.toString()}, new Transfer[] {TextTransfer.getInstance()});
    clipboard.dispose();
  }

  private boolean close(Path file) {
    return workspace.documents().getValue().stream()
        .filter(document -> document.file().equals(file))
        .findFirst()
        .map(workspace::close)
        .orElse(true);
  }

  private void report(String title, Path file, IOException failure) {
    MessageDialog.openError(shell, title, Words.literal(file + ": " + Trouble.reason(failure)));
  }
}

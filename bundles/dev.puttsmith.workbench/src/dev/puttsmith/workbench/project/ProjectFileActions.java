package dev.puttsmith.workbench.project;

import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Shell;

/** What the tree can do to a file or a folder. */
record ProjectFileActions(Shell shell, Workspace workspace, WorkbenchSelection selection) {
  private static final String ENDING = ".golf";
  private static final Pattern NAME =
      Pattern.compile("[^.\\p{Cntrl}/\\\\:*?\"<>|][^\\p{Cntrl}/\\\\:*?\"<>|]*");

  static Path renamed(Path file, String typed) {
    String name = typed.strip();
    return file.resolveSibling(
        name.endsWith(ENDING) || Files.isDirectory(file) ? name : name + ENDING);
  }

  /** Why a file or a folder cannot take this name. */
  static Optional<String> nameError(Path file, String typed) {
    if (!NAME.matcher(typed.strip()).matches()) {
      return Optional.of("Give a name with no dot first and none of / \\ : * ? \" < > |");
    }
    return taken(file, renamed(file, typed));
  }

  /** Why a file or a folder cannot go into the folder at this path from the project's. */
  static Optional<String> folderError(Path path, Path root, String typed) {
    Optional<Path> folder = folderAt(root, typed);
    if (folder.isEmpty()) {
      return Optional.of("Give a folder in the project, such as holes/front");
    }
    if (folder.get().startsWith(path)) {
      return Optional.of("A folder cannot go into itself");
    }
    return taken(path, folder.get().resolve(path.getFileName()));
  }

  void rename(Path path) {
    ask("Rename", path, "New &name:", UiTexts.nameOf(path), typed -> nameError(path, typed))
        .ifPresent(typed -> move(path, renamed(path, typed)));
  }

  void move(Path path) {
    Path root = workspace.root().getValue();
    String now = path.startsWith(root) ? root.relativize(path.getParent()).toString() : "";
    ask(
            "Move",
            path,
            "To the &folder (made if need be; leave empty for the project's own):",
            now,
            typed -> folderError(path, root, typed))
        .flatMap(typed -> folderAt(root, typed))
        .ifPresent(folder -> move(path, folder.resolve(path.getFileName())));
  }

  void delete(Path file) {
    String message = "Delete " + UiTexts.literal(UiTexts.nameOf(file)) + "? This cannot be undone.";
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

  private static Optional<String> taken(Path path, Path target) {
    return !target.equals(path) && Files.exists(target, LinkOption.NOFOLLOW_LINKS)
        ? Optional.of("There is already a file or a folder of that name")
        : Optional.empty();
  }

  /** Empty for one that would be hidden, or outside the project. */
  private static Optional<Path> folderAt(Path root, String typed) {
    List<String> names =
        Stream.of(typed.strip().split("[/\\\\]"))
            .filter(name -> !name.isEmpty() && !name.equals("."))
            .toList();
    return names.stream().allMatch(NAME.asMatchPredicate())
        ? DialogFields.path("./" + String.join("/", names), root)
        : Optional.empty();
  }

  private Optional<String> ask(
      String verb,
      Path path,
      String label,
      String value,
      Function<String, Optional<String>> objection) {
    InputDialog question =
        new InputDialog(
            shell,
            verb + (Files.isDirectory(path) ? " Folder" : " File"),
            label,
            value,
            typed -> objection.apply(typed).orElse(null));
    return question.open() == Window.OK ? Optional.of(question.getValue()) : Optional.empty();
  }

  /** The file that was in front stays there, under its new name. */
  private void move(Path from, Path to) {
    FileMove move = new FileMove(from, to);
    Optional<Path> front = selection.document().getValue().map(GolfDocument::file);
    if (!to.equals(from) && workspace.move(move)) {
      front.map(move::placeOf).ifPresent(selection::reveal);
    }
  }

  private boolean close(Path file) {
    return workspace.documents().getValue().stream()
        .filter(document -> document.file().equals(file))
        .findFirst()
        .map(workspace::close)
        .orElse(true);
  }

  private void report(String title, Path file, IOException failure) {
    MessageDialog.openError(
        shell, title, UiTexts.literal(file + ": " + IoMessages.reason(failure)));
  }
}

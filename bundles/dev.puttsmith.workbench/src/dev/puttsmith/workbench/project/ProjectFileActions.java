package dev.puttsmith.workbench.project;

import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.RenameRefused;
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
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/**
 * What the tree and the File menu do to files and folders, with their questions and their
 * complaints.
 */
public record ProjectFileActions(Shell shell, Workspace workspace, WorkbenchSelection selection) {
  /** Something that the disk or the project may refuse. */
  private interface FileStep {
    void run() throws IOException, RenameRefused;
  }

  private static final String NAME_RULE =
      "Give a name with no dot first and none of / \\ : * ? \" < > |";
  private static final Pattern NAME =
      Pattern.compile("[^.\\p{Cntrl}/\\\\:*?\"<>|][^\\p{Cntrl}/\\\\:*?\"<>|]*");

  /** A file keeps its ending. */
  static Path renamed(Path file, String typed) {
    String name = typed.strip();
    String ending =
        Files.isDirectory(file) ? "" : UiTexts.nameOf(file).replaceFirst("^.*(?=\\.)|^[^.]*$", "");
    return file.resolveSibling(name.endsWith(ending) ? name : name + ending);
  }

  /** Why a file or a folder cannot take this name. */
  static Optional<String> nameError(Path file, String typed) {
    if (!NAME.matcher(typed.strip()).matches()) {
      return Optional.of(NAME_RULE);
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
    ask(
            "Rename " + kindOf(path),
            "New &name:",
            UiTexts.nameOf(path),
            typed -> nameError(path, typed))
        .ifPresent(typed -> move(path, renamed(path, typed)));
  }

  void move(Path path) {
    Path root = workspace.root().getValue();
    String now = path.startsWith(root) ? root.relativize(path.getParent()).toString() : "";
    ask(
            "Move " + kindOf(path),
            "To the &folder (made if need be; leave empty for the project's own):",
            now,
            typed -> folderError(path, root, typed))
        .flatMap(typed -> folderAt(root, typed))
        .ifPresent(folder -> move(path, folder.resolve(path.getFileName())));
  }

  void delete(Path path) {
    String message =
        "Move "
            + UiTexts.literal(UiTexts.nameOf(path))
            + " to the trash? Files and courses will no longer use it.";
    if (new MessageDialog(
                shell,
                "Delete " + kindOf(path),
                null,
                message,
                MessageDialog.QUESTION,
                1,
                "&Delete",
                "Cancel")
            .open()
        == 0) {
      attempt("Delete", path, () -> housekeeping().delete(path));
    }
  }

  public void newFile(Path folder) {
    askForNew("New File", folder, ".golf")
        .ifPresent(
            file ->
                attempt(
                    "New",
                    file,
                    () -> {
                      Files.createFile(file);
                      workspace.refresh();
                      selection.reveal(file);
                    }));
  }

  public void newFolder(Path folder) {
    askForNew("New Folder", folder, "")
        .ifPresent(inner -> attempt("New", inner, () -> Files.createDirectory(inner)));
  }

  void duplicate(Path file) {
    attempt("Duplicate", file, () -> housekeeping().duplicate(file));
  }

  public void duplicate(HoleSource hole) {
    attempt("Duplicate", hole.snapshot().file(), () -> housekeeping().duplicate(hole));
  }

  /** The unsaved work goes to the new file, and the old one stays as it is on the disk. */
  public void saveAs(GolfDocument document) {
    FileDialog dialog = new FileDialog(shell, SWT.SAVE);
    dialog.setText("Save As");
    dialog.setFilterExtensions(new String[] {"*.golf"});
    dialog.setFilterPath(document.file().getParent().toString());
    dialog.setFileName(UiTexts.nameOf(document.file()));
    Optional.ofNullable(dialog.open())
        .map(typed -> Path.of(typed.endsWith(".golf") ? typed : typed + ".golf"))
        .ifPresent(
            target -> {
              if (target.equals(document.file())) {
                workspace.save(document);
              } else {
                attempt(
                    "Save",
                    target,
                    () -> {
                      housekeeping().copy(document.file(), target);
                      workspace.discard(document);
                    });
              }
            });
  }

  /** Whether a drop would move it. */
  static boolean canMove(Path path, Path folder) {
    return !folder.startsWith(path)
        && !Files.exists(folder.resolve(path.getFileName()), LinkOption.NOFOLLOW_LINKS);
  }

  private Optional<Path> askForNew(String title, Path folder, String ending) {
    Function<String, Path> place =
        typed ->
            folder.resolve(typed.strip().endsWith(ending) ? typed.strip() : typed.strip() + ending);
    return ask(
            title,
            "&Name:",
            "",
            typed ->
                NAME.matcher(typed.strip()).matches()
                    ? taken(folder, place.apply(typed))
                    : Optional.of(NAME_RULE))
        .map(place);
  }

  private ProjectHousekeeping housekeeping() {
    return new ProjectHousekeeping(workspace, selection);
  }

  private static String kindOf(Path path) {
    return Files.isDirectory(path) ? "Folder" : "File";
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
      String title, String label, String value, Function<String, Optional<String>> objection) {
    InputDialog question =
        new InputDialog(shell, title, label, value, typed -> objection.apply(typed).orElse(null));
    return question.open() == Window.OK ? Optional.of(question.getValue()) : Optional.empty();
  }

  /** The file that was in front stays there, under its new name. */
  void move(Path from, Path to) {
    FileMove move = new FileMove(from, to);
    Optional<Path> front = selection.document().getValue().map(GolfDocument::file);
    if (!to.equals(from) && workspace.move(move)) {
      front.map(move::placeOf).ifPresent(selection::reveal);
    }
  }

  private void attempt(String verb, Path path, FileStep step) {
    String title = verb + " " + kindOf(path);
    try {
      step.run();
    } catch (IOException failure) {
      MessageDialog.openError(
          shell, title, UiTexts.literal(path + ": " + IoMessages.reason(failure)));
    } catch (RenameRefused refusal) {
      MessageDialog.openError(shell, title, UiTexts.literal(refusal.getMessage()));
    }
  }
}

package dev.puttsmith.workbench.prompts;

import dev.puttsmith.workbench.core.UserPrompts;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;

/** Asks the session's questions in dialogs. Enter and Escape never lose anything. */
public final class DialogPrompts implements UserPrompts {
  private static final int MOST_NAMES = 12;

  private final Supplier<Shell> window;

  /** The supplier gives null while there is no window. */
  public DialogPrompts(Supplier<Shell> window) {
    this.window = window;
  }

  @Override
  public Answer saveBeforeClosing(List<Path> files) {
    return answer(
        ask(
            MessageDialog.QUESTION,
            "Unsaved changes",
            "Save the changes to " + names(files, "?"),
            "&Save",
            "&Don't Save",
            "Cancel"));
  }

  @Override
  public Answer restore(List<Path> files) {
    return answer(
        ask(
            MessageDialog.QUESTION,
            "Recover unsaved work",
            "Puttsmith stopped with unsaved changes to "
                + names(files, ".")
                + "\n\nRestoring puts them back in the editor. Nothing is written until you save.",
            "&Restore",
            "&Discard",
            "&Later"));
  }

  @Override
  public boolean reload(Path file) {
    String message =
        "Another program has changed %s, and you have unsaved changes to it.\n\nIf you load it from the disk, Undo brings yours back.";
    return ask(
            MessageDialog.WARNING,
            "Changed on disk",
            message.formatted(nameOf(file)),
            "&Keep Mine",
            "&Load from Disk")
        == 1;
  }

  @Override
  public boolean overwrite(Path file) {
    String message =
        "Another program has changed %s since you began. Saving replaces its changes with yours.";
    return ask(
            MessageDialog.WARNING,
            "Overwrite changes on disk",
            message.formatted(nameOf(file)),
            "Cancel",
            "&Overwrite")
        == 1;
  }

  @Override
  public Optional<Charset> encodingOf(Path file, byte[] content) {
    return new EncodingDialog(window.get(), file, content).choose();
  }

  @Override
  public void tell(String title, String message) {
    ask(MessageDialog.ERROR, title, message, "OK");
  }

  private int ask(int kind, String title, String message, String... buttons) {
    // A label would take an ampersand in a file's name for a mnemonic.
    return new MessageDialog(
            window.get(), title, null, message.replace("&", "&&"), kind, 0, buttons)
        .open();
  }

  private static Answer answer(int button) {
    return switch (button) {
      case 0 -> Answer.KEEP;
      case 1 -> Answer.DISCARD;
      default -> Answer.CANCEL;
    };
  }

  private static String names(List<Path> files, String stop) {
    if (files.size() == 1) {
      return nameOf(files.get(0)) + stop;
    }
    return files.stream()
        .limit(MOST_NAMES)
        .map(file -> "\n    " + nameOf(file))
        .collect(
            Collectors.joining(
                "",
                "these " + files.size() + " files" + stop + "\n",
                files.size() > MOST_NAMES ? "\n    …" : ""));
  }

  private static String nameOf(Path file) {
    return file.getFileName().toString();
  }
}

package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IInputValidator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.graphics.Point;

/** What the commands of the Text menu do to one editor. */
record TextEditorActions(GolfTextEditor editor, QuickFixProcessor fixes, StatusNotices notices) {
  void complete() {
    editor.viewer().doOperation(ISourceViewer.CONTENTASSIST_PROPOSALS);
  }

  void explain() {
    editor.viewer().doOperation(ISourceViewer.INFORMATION);
  }

  void quickFix() {
    if (fixes.at(editor.caret()).length == 0) {
      say("There is no quick fix on this line.");
    } else {
      editor.viewer().doOperation(ISourceViewer.QUICK_ASSIST);
    }
  }

  void goToDefinition() {
    editor
        .ask((assistant, file) -> assistant.definition(file, editor.caret()))
        .ifPresentOrElse(editor::follow, () -> say("No file defines what is at the caret."));
  }

  void goToLine() {
    int lines = editor.viewer().getDocument().getNumberOfLines();
    IInputValidator inRange =
        typed ->
            typed.strip().matches("0*[1-9][0-9]{0,8}") && Integer.parseInt(typed.strip()) <= lines
                ? null
                : "Give a number from 1 to " + lines + ".";
    prompt("Go to Line", "Line, from 1 to " + lines + ":", "", inRange)
        .ifPresent(
            typed -> editor.select(new Span(editor.line(Integer.parseInt(typed) - 1).offset(), 0)));
  }

  void goToBracket() {
    String text = editor.text();
    HighlightTracker read = editor.highlightsOf(text);
    IntStream.of(editor.caret() - 1, editor.caret())
        .flatMap(offset -> read.partnerOf(offset, text).stream())
        .findFirst()
        .ifPresentOrElse(
            partner -> editor.select(new Span(partner + 1, 0)),
            () -> say("The caret is not at a bracket that has a partner."));
  }

  void toggleComment() {
    editor.changeLines(
        "Toggle comment", editor.assistant().toggleComment(editor.text(), editor.selected()));
  }

  void format() {
    Snapshot now = editor.ask(EditorAssistant::snapshot);
    if (now.hasSyntaxError()) {
      say("The file cannot be formatted until its syntax error is fixed.");
    } else {
      editor.apply(now.format());
    }
  }

  void rename() {
    int caret = editor.caret();
    try {
      String name = editor.textOf(editor.assistant().renamable(editor.file(), caret));
      Optional<String> newName =
          prompt(
              "Rename",
              "New name for " + name + ":",
              name,
              typed -> renameError(typed.strip(), caret));
      if (newName.isPresent()) {
        applyAll(editor.assistant().rename(editor.file(), caret, newName.get()));
      }
    } catch (RenameRefused | IOException e) {
      say(e.getMessage());
    }
  }

  private String renameError(String newName, int caret) {
    try {
      editor.assistant().rename(editor.file(), caret, newName);
      return null;
    } catch (RenameRefused | IOException e) {
      return LegacyActionTools.escapeMnemonics(e.getMessage());
    }
  }

  /** This file comes last, so that Save and Undo go on acting on it. */
  private void applyAll(List<FileEdit> edits) {
    List<FileEdit> inOrder =
        edits.stream()
            .sorted(Comparator.comparing(edit -> edit.file().equals(editor.file())))
            .toList();
    List<String> refused = new ArrayList<>();
    for (FileEdit edit : inOrder) {
      if (!editor.apply(edit)) {
        refused.add(edit.file().getFileName().toString());
      }
    }
    if (!refused.isEmpty()) {
      notices.post(
          Severity.WARNING,
          "Not renamed in " + String.join(", ", refused) + ", which changed meanwhile.");
    } else if (edits.size() > 1) {
      say("Renamed in " + edits.size() + " files. Save All saves them.");
    }
  }

  private void say(String news) {
    notices.post(Severity.INFO, news);
  }

  private Optional<String> prompt(
      String title, String question, String first, IInputValidator validator) {
    InputDialog dialog =
        new InputDialog(editor.widget().getShell(), title, question, first, validator) {
          /** GTK can guess the frame too small, and the question is what would give way. */
          @Override
          protected Point getInitialSize() {
            Point size = super.getInitialSize();
            return new Point(size.x, size.y + convertHeightInCharsToPixels(2));
          }
        };
    return dialog.open() == Window.OK ? Optional.of(dialog.getValue().strip()) : Optional.empty();
  }
}

package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.IInputValidator;
import org.eclipse.jface.text.source.ISourceViewer;

/** What the commands of the Text menu do to one editor. */
record TextEditorActions(
    GolfTextEditor editor,
    QuickFixProcessor fixes,
    TextHoverProvider hovers,
    JobSlot asking,
    StatusNotices notices) {
  void complete() {
    editor.viewer().doOperation(ISourceViewer.CONTENTASSIST_PROPOSALS);
  }

  void explain() {
    hovers.explain(asking);
  }

  void quickFix() {
    editor.whenParsed(
        parsed -> {
          if (fixes.at(editor.caret()).length == 0) {
            say("There is no quick fix on this line.");
          } else {
            editor.viewer().doOperation(ISourceViewer.QUICK_ASSIST);
          }
        });
  }

  void goToDefinition() {
    int caret = editor.caret();
    asking.start(
        "Finding a definition",
        progress -> editor.ask((assistant, file) -> assistant.definition(file, caret)),
        link ->
            link.ifPresentOrElse(
                editor::follow, () -> say("No file defines what is at the caret.")));
  }

  void findReferences(Consumer<List<EditorAssistant.Link>> show) {
    int caret = editor.caret();
    asking.<Runnable>start(
        "Finding references",
        progress -> {
          try {
            List<EditorAssistant.Link> found = editor.assistant().references(editor.file(), caret);
            return () -> show.accept(found);
          } catch (RenameRefused | IOException refusal) {
            return () -> say("No name that a file declares is at the caret.");
          }
        },
        Runnable::run);
  }

  void goToLine() {
    int lines = editor.viewer().getDocument().getNumberOfLines();
    IInputValidator inRange =
        typed ->
            typed.strip().matches("0*[1-9][0-9]{0,8}") && Integer.parseInt(typed.strip()) <= lines
                ? null
                : "Give a number from 1 to " + lines + ".";
    new TextPrompt(editor, "Go to Line", "Line, from 1 to " + lines + ":", "", inRange)
        .answer()
        .ifPresent(
            typed -> editor.select(new Span(editor.line(Integer.parseInt(typed) - 1).offset(), 0)));
  }

  void goToBracket() {
    IntStream.of(editor.caret() - 1, editor.caret())
        .flatMap(offset -> editor.highlights().partnerOf(offset).stream())
        .findFirst()
        .ifPresentOrElse(
            partner -> editor.select(new Span(partner + 1, 0)),
            () -> say("The caret is not at a bracket that has a partner."));
  }

  void toggleComment() {
    editor.changeLines(CommentToggler.toggle(editor.text(), editor.selected()));
  }

  void format() {
    editor.whenParsed(
        parsed -> {
          if (parsed.hasSyntaxError()) {
            say("The file cannot be formatted until its syntax error is fixed.");
          } else {
            asking.start("Formatting", progress -> parsed.format(), editor::apply);
          }
        });
  }

  void rename() {
    new RenameAction(editor, editor.caret(), asking, notices).run();
  }

  private void say(String news) {
    notices.post(Severity.INFO, news);
  }
}

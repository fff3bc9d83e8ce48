package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.text.Indentation.Typed;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.VerifyKeyListener;
import org.eclipse.swt.events.VerifyEvent;

/** Applies {@link Indentation} to keys and pastes, always with the file's own line ends. */
record AutoIndentStrategy(GolfTextEditor editor) implements IAutoEditStrategy, VerifyKeyListener {
  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    if (command.text == null) {
      return;
    }
    Span span = new Span(command.offset, command.length);
    String lineEnd = TextUtilities.getDefaultLineDelimiter(document);
    if (command.text.matches("\r\n|\r|\n")) {
      type(
          Indentation.newLine(
              document.get(), span, lineEnd, editor.highlights()::lacksClosingBrace),
          command);
    } else if (command.text.equals("}")) {
      type(
          Indentation.closingBrace(
              document.get(), span, editor.highlights().openBraceBefore(span.offset())),
          command);
    } else if (command.text.equals("\t")) {
      command.text = Indentation.STEP;
    } else if (command.text.contains("\n") || command.text.contains("\r")) {
      type(Indentation.paste(document.get(), span, command.text, lineEnd), command);
    }
  }

  @Override
  public void verifyKey(VerifyEvent key) {
    if (key.keyCode != SWT.TAB || (key.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) != 0) {
      return;
    }
    boolean left = (key.stateMask & SWT.SHIFT) != 0;
    if (left || editor.textOf(editor.selected()).matches("(?s).*[\r\n].*")) {
      key.doit = false;
      editor.changeLines(Indentation.shift(editor.text(), editor.selected(), !left));
    }
  }

  private static void type(Typed typed, DocumentCommand command) {
    command.offset = typed.replacement().span().offset();
    command.length = typed.replacement().span().length();
    command.text = typed.replacement().text();
    if (typed.caret() < command.text.length()) {
      command.shiftsCaret = false;
      command.caretOffset = command.offset + typed.caret();
    }
  }
}

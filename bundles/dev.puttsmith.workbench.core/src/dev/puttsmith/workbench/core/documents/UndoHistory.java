package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import java.util.List;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.DocumentRewriteSession;
import org.eclipse.jface.text.DocumentRewriteSessionType;
import org.eclipse.text.undo.DocumentUndoManager;
import org.eclipse.text.undo.IDocumentUndoManager;

/** A text's undo history. Runs of typing merge into steps; each edit is a step of its own. */
final class UndoHistory {
  private static final int STEPS = 10_000;

  /** Beyond this, viewers are told to wait for the end rather than follow each replacement. */
  private static final int MANY_REPLACEMENTS = 64;

  private final Document text;
  private final IDocumentUndoManager steps;

  UndoHistory(Document text) {
    this.text = text;
    steps = new DocumentUndoManager(text);
    steps.connect(this);
    steps.setMaximalUndoLevel(STEPS);
  }

  void apply(List<Replacement> replacements) {
    DocumentRewriteSession rewrite =
        replacements.size() > MANY_REPLACEMENTS
            ? text.startRewriteSession(DocumentRewriteSessionType.UNRESTRICTED_SMALL)
            : null;
    steps.beginCompoundChange();
    try {
      // Last first, so that the offsets of the others hold.
      for (int i = replacements.size() - 1; i >= 0; i--) {
        Span span = replacements.get(i).span();
        text.replace(span.offset(), span.length(), replacements.get(i).text());
      }
    } catch (BadLocationException outside) {
      throw new IllegalArgumentException("An edit reaches beyond its text", outside);
    } finally {
      steps.endCompoundChange();
      if (rewrite != null) {
        text.stopRewriteSession(rewrite);
      }
    }
  }

  /** What is typed next begins a new step. */
  void endStep() {
    steps.commit();
  }

  boolean canUndo() {
    return steps.undoable();
  }

  boolean canRedo() {
    return steps.redoable();
  }

  void undo() {
    try {
      steps.undo();
    } catch (ExecutionException failure) {
      throw new IllegalStateException(failure);
    }
  }

  void redo() {
    try {
      steps.redo();
    } catch (ExecutionException failure) {
      throw new IllegalStateException(failure);
    }
  }

  void close() {
    steps.disconnect(this);
  }
}

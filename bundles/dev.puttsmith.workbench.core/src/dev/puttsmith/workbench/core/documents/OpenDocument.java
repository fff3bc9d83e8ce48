package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.disk.DiskText;
import dev.puttsmith.workbench.core.recovery.RecoveryDraft;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;

/** A file's text, its undo history, and its state relative to the file on the disk. */
final class OpenDocument implements GolfDocument {
  /** Is notified of each change once it is complete. */
  interface Listener {
    void changed(OpenDocument document);

    /** Follows {@link #changed} after an undo or a redo, with the offset where the change ends. */
    void undoneOrRedone(OpenDocument document, int offset);
  }

  /** How the file on the disk compares with the text that was last read or written. */
  enum DiskState {
    SAME,
    DELETED,
    /**
     * Another program wrote it while there was unsaved work, which saving would put in its place.
     */
    CONTESTED
  }

  private final Path file;
  private final Listener listener;
  private final Document text;
  private final UndoHistory history;
  private final GestureHistory gestures = new GestureHistory();
  private final IObservableValue<String> content;
  private final IObservableValue<Boolean> dirty;
  private DiskText saved;
  private String basis;
  private DiskState disk = DiskState.SAME;
  private boolean rewriting;

  OpenDocument(Realm ui, Path file, DiskText saved, Listener listener) {
    this.file = file;
    this.saved = saved;
    basis = RecoveryDraft.fingerprint(saved.text());
    this.listener = listener;
    text = new Document(saved.text());
    history = new UndoHistory(text);
    content = new WritableValue<>(ui, saved.text(), null);
    dirty = new WritableValue<>(ui, false, null);
    text.addDocumentListener(new Typing());
  }

  @Override
  public Path file() {
    return file;
  }

  @Override
  public IDocument text() {
    return text;
  }

  @Override
  public IObservableValue<Boolean> dirty() {
    return dirty;
  }

  @Override
  public boolean canUndo() {
    content.getValue(); // Whoever watches this then hears of each change.
    return history.canUndo();
  }

  @Override
  public boolean canRedo() {
    content.getValue();
    return history.canRedo();
  }

  @Override
  public void undo() {
    undoOrRedo(history::undo);
  }

  @Override
  public void redo() {
    undoOrRedo(history::redo);
  }

  String content() {
    return content.getValue();
  }

  DiskText saved() {
    return saved;
  }

  DiskState disk() {
    return disk;
  }

  /** Whether the text differs from what was saved; a deleted file is dirty even if it does not. */
  boolean edited() {
    return !content().equals(saved.text());
  }

  /** Whether an edit, an undo or a reload is under way, so that the caret moves by itself. */
  boolean rewriting() {
    return rewriting;
  }

  @Override
  public void replace(List<Replacement> replacements) {
    if (replacements.stream().anyMatch(each -> !each.span().of(content()).equals(each.text()))) {
      rewrite(() -> history.apply(replacements));
    }
  }

  /**
   * Makes a gesture one step. Both holes say how they differ from the text that was last parsed, so
   * the step is found without parsing the text between.
   *
   * @param before a reading of the present text
   * @return false if the text stays as it is
   */
  boolean replace(ShownHole before, ShownHole after) {
    String wanted = after.text();
    if (wanted.equals(content())) {
      return false;
    }
    gestures.put(content(), before);
    replace(TextDiff.between(content(), replacementsOf(before), wanted, replacementsOf(after)));
    gestures.put(content(), after);
    return true;
  }

  /** The hole of a recent gesture that began or ended with the present text. */
  Optional<ShownHole> gestureHole() {
    return gestures.of(content());
  }

  /** Takes another text as one step, which can be undone like any other. */
  void replaceText(String newText) {
    if (!newText.equals(content())) {
      replace(List.of(TextDiff.between(content(), newText)));
    }
  }

  /** Notes what the disk holds now. The step ends, so that undo can come back to just this text. */
  void setDiskState(DiskState newDisk, DiskText newSaved) {
    disk = newDisk;
    saved = newSaved;
    basis = RecoveryDraft.fingerprint(newSaved.text());
    history.endStep();
    changed();
  }

  RecoveryDraft draft(Path project) {
    // A contested text began from none that the disk has now, and must not pass for one that did.
    return new RecoveryDraft(project, file, disk == DiskState.CONTESTED ? "" : basis, content());
  }

  void restore(RecoveryDraft draft) {
    replaceText(draft.text());
    if (disk == DiskState.SAME && !draft.basis().equals(basis)) {
      setDiskState(DiskState.CONTESTED, saved);
    }
  }

  void close() {
    history.close();
  }

  private static List<Replacement> replacementsOf(ShownHole hole) {
    return hole.unparsed().map(FileEdit::replacements).orElse(List.of());
  }

  private void undoOrRedo(Runnable step) {
    String before = content();
    rewrite(step);
    if (!before.equals(content())) {
      Replacement change = TextDiff.between(before, content());
      listener.undoneOrRedone(this, change.span().offset() + change.text().length());
    }
  }

  private void rewrite(Runnable change) {
    rewriting = true;
    try {
      change.run();
    } finally {
      rewriting = false;
      changed();
    }
  }

  private void changed() {
    content.setValue(text.get());
    dirty.setValue(disk == DiskState.DELETED || edited());
    listener.changed(this);
  }

  private final class Typing implements IDocumentListener {
    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
      if (!rewriting) {
        if (event.getText() != null && event.getText().contains("\n")) {
          history.endStep();
        }
        changed();
      }
    }
  }
}

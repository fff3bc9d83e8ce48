package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Widget;

/** One document in its viewer: the text, the caret and the ways to change them. */
final class GolfTextEditor {
  /** Something to ask the assistant about this file. */
  interface AssistantQuery<T> {
    T ask(EditorAssistant assistant, Path file) throws IOException;
  }

  private final GolfDocument document;
  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final ProjectionViewer viewer;
  private final EditorAssistant assistant;
  private final DocumentHighlights highlights;
  private final List<Runnable> followers = new ArrayList<>();
  private boolean edited;

  GolfTextEditor(
      GolfDocument document,
      Workspace workspace,
      WorkbenchSelection selection,
      ProjectionViewer viewer) {
    this.document = document;
    this.workspace = workspace;
    this.selection = selection;
    this.viewer = viewer;
    assistant = workspace.assistant();
    highlights = new DocumentHighlights(document.text());
    IDocumentListener edits = new Edits();
    document.text().addDocumentListener(edits);
    viewer.setDocument(document.text(), new AnnotationModel());
    widget().addListener(SWT.Dispose, event -> highlights.dispose());
    widget().addListener(SWT.Dispose, event -> document.text().removeDocumentListener(edits));
    widget().addListener(SWT.FocusIn, event -> selection.cameToFront(document));
    // Without the keyboard, the caret is only being pushed along by an edit made elsewhere.
    widget()
        .addCaretListener(
            event -> {
              if (widget().isFocusControl()) {
                selection.caretMoved(document, caret());
              }
            });
  }

  /** Keeps the window's style sheet off a widget that follows the theme by itself. */
  static void keepOwnColours(Widget widget) {
    widget.setData("org.eclipse.e4.ui.css.disabled", true);
  }

  Path file() {
    return document.file();
  }

  /** Those that the file saw when it was last read. Inside a watch, they are watched too. */
  List<OwnTile> ownTiles() {
    return snapshot().map(Snapshot::tiles).orElse(List.of());
  }

  /** The latest, which may be behind the text. Inside a watch, it is watched too. */
  Optional<Snapshot> snapshot() {
    return Optional.ofNullable(workspace.snapshots().getValue().get(file()));
  }

  /** Acts once the present text has been parsed, if the tab is still open then. */
  void whenParsed(Consumer<Snapshot> action) {
    StyledText widget = widget();
    workspace.whenParsed(
        file(),
        snapshot -> {
          if (!widget.isDisposed()) {
            action.accept(snapshot);
          }
        });
  }

  /** For background work, which ends with the tab. */
  JobSlot newJobSlot() {
    JobSlot slot = new JobSlot(workspace.root().getRealm());
    widget().addListener(SWT.Dispose, event -> slot.cancel());
    return slot;
  }

  /** Changes with every edit, so that an answer for an older text can be told. */
  long stamp() {
    return ((IDocumentExtension4) document.text()).getModificationStamp();
  }

  ProjectionViewer viewer() {
    return viewer;
  }

  StyledText widget() {
    return viewer.getTextWidget();
  }

  String text() {
    return document.text().get();
  }

  String textOf(Span span) {
    try {
      return document.text().get(span.offset(), span.length());
    } catch (BadLocationException outside) {
      throw new IllegalArgumentException(outside);
    }
  }

  /** A line without its end, counted from zero. */
  Span line(int number) {
    try {
      IRegion line = document.text().getLineInformation(number);
      return new Span(line.getOffset(), line.getLength());
    } catch (BadLocationException pastTheLast) {
      return new Span(document.text().getLength(), 0);
    }
  }

  /** A line, together with the lines that are folded away behind it. */
  Span shownAs(int number) {
    int next = viewer.modelLine2WidgetLine(number) + 1;
    int end =
        next < widget().getLineCount()
            ? line(viewer.widgetLine2ModelLine(next) - 1).end()
            : document.text().getLength();
    int start = line(number).offset();
    return new Span(start, Math.max(0, end - start));
  }

  int caret() {
    return Math.max(0, viewer.widgetOffset2ModelOffset(widget().getCaretOffset()));
  }

  Span selected() {
    Point range = viewer.getSelectedRange();
    return new Span(Math.max(0, range.x), Math.max(0, range.y));
  }

  /** Selects for the user, so that the plan follows. */
  void select(Span span) {
    show(span);
    selection.caretMoved(document, span.offset());
  }

  /** Selects a span and scrolls to it, unfolding what hides it. */
  void show(Span span) {
    viewer.exposeModelRange(new Region(span.offset(), span.length()));
    viewer.setSelectedRange(span.offset(), span.length());
    // A tab that has only just been made has no size yet to scroll within.
    later(new SelectionScroller(this)::revealSelection);
  }

  void follow(Link link) {
    selection.reveal(link.file(), link.span());
  }

  DocumentHighlights highlights() {
    return highlights;
  }

  /** Runs it once after each burst of changes. */
  void afterEdits(Runnable follower) {
    followers.add(follower);
  }

  EditorAssistant assistant() {
    return assistant;
  }

  /** It may parse, and so is not for the UI thread. */
  <T> T ask(AssistantQuery<T> question) {
    try {
      return question.ask(assistant, file());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean apply(FileEdit edit) {
    return workspace.apply(edit);
  }

  /** Makes the replacements as one step of the document's history. */
  void change(List<Replacement> replacements) {
    document.replace(replacements);
  }

  /** As {@link #change}, after which the lines that were selected are selected whole. */
  void changeLines(List<Replacement> replacements) {
    Span before = selected();
    String text = text();
    List<TextLine> lines = TextLine.touchedBy(text, before);
    int start = lines.get(0).start();
    int end = Math.max(before.end(), lines.get(lines.size() - 1).end());
    change(replacements);
    int growth = document.text().getLength() - text.length();
    select(
        before.length() > 0
            ? new Span(start, end + growth - start)
            : new Span(Math.max(start, before.offset() + growth), 0));
  }

  private void later(Runnable step) {
    StyledText widget = widget();
    widget
        .getDisplay()
        .asyncExec(
            () -> {
              if (!widget.isDisposed()) {
                step.run();
              }
            });
  }

  private final class Edits implements IDocumentListener {
    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
      if (!edited) {
        edited = true;
        later(
            () -> {
              edited = false;
              followers.forEach(Runnable::run);
            });
      }
    }
  }
}

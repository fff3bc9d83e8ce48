package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionSupport;

/**
 * Keeps a fold on each block and long comment. Those that an edit leaves whole stay as they are.
 */
final class FoldingUpdater {
  private final GolfTextEditor editor;
  private final ProjectionAnnotationModel model;
  private final JobSlot finding;

  FoldingUpdater(GolfTextEditor editor, TextGutter gutter, UiTheme look) {
    this.editor = editor;
    ProjectionSupport support =
        new ProjectionSupport(editor.viewer(), gutter, new SharedColourPool());
    support.setHoverControlCreator(parent -> new HoverControl(parent, look));
    support.setAnnotationPainterDrawingStrategy(AnnotationDrawingStrategies.ellipsis(look));
    for (Severity severity : Severity.values()) {
      support.addSummarizableAnnotationType(severity.word());
    }
    support.install();
    editor.viewer().enableProjection();
    model = editor.viewer().getProjectionAnnotationModel();
    finding = editor.newJobSlot();
    UiBinding.bind(editor.widget(), editor::snapshot, snapshot -> snapshot.ifPresent(this::find));
  }

  /** Folds or unfolds the innermost block at the caret. */
  void toggle() {
    int caret = editor.selected().offset();
    folds().stream()
        .filter(fold -> model.getPosition(fold).includes(caret))
        .min(Comparator.comparingInt(fold -> model.getPosition(fold).getLength()))
        .ifPresent(
            fold -> {
              if (!fold.isCollapsed()) {
                editor.select(new Span(model.getPosition(fold).getOffset(), 0));
              }
              model.toggleExpansionState(fold);
            });
  }

  void foldAll() {
    model.collapseAll(0, editor.text().length());
  }

  void unfoldAll() {
    model.expandAll(0, editor.text().length());
  }

  /** Until the next parse, the folds move with the text. */
  private void find(Snapshot parsed) {
    if (parsed.text().equals(editor.text())) {
      long stamp = editor.stamp();
      finding.start(
          "Finding folds",
          progress -> wholeLines(editor.ask(EditorAssistant::folds), parsed.text()),
          wanted -> {
            if (stamp == editor.stamp()) {
              update(wanted);
            }
          });
    }
  }

  private static Map<Integer, Position> wholeLines(List<Span> folds, String text) {
    Map<Integer, Position> wanted = new HashMap<>();
    for (Span fold : folds.stream().filter(each -> each.end() <= text.length()).toList()) {
      int start = TextLine.at(text, fold.offset()).start();
      wanted.putIfAbsent(start, new Position(start, TextLine.at(text, fold.end()).next() - start));
    }
    return wanted;
  }

  private void update(Map<Integer, Position> wanted) {
    List<Annotation> gone = new ArrayList<>();
    for (ProjectionAnnotation fold : folds()) {
      Position position = model.getPosition(fold);
      if (!wanted.remove(position.getOffset(), position)) {
        gone.add(fold);
      }
    }
    Map<Annotation, Position> added = new HashMap<>();
    wanted.values().forEach(position -> added.put(new ProjectionAnnotation(), position));
    if (!gone.isEmpty() || !added.isEmpty()) {
      model.modifyAnnotations(gone.toArray(Annotation[]::new), added, null);
    }
  }

  private List<ProjectionAnnotation> folds() {
    List<ProjectionAnnotation> folds = new ArrayList<>();
    model.getAnnotationIterator().forEachRemaining(fold -> folds.add((ProjectionAnnotation) fold));
    return folds;
  }
}

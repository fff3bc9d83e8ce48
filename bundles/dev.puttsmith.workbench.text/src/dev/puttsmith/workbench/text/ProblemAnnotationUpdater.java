package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.widgets.UiBinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationModel;

/**
 * Keeps an annotation on each of the file's problems. Between snapshots the annotations move with
 * the text.
 */
final class ProblemAnnotationUpdater {
  private record Found(String text, List<Problem> problems) {}

  private final GolfTextEditor editor;
  private final AnnotationModel model;
  private volatile List<ProblemAnnotation> marks = List.of();
  private Found shown = new Found("", List.of());

  ProblemAnnotationUpdater(GolfTextEditor editor, ParChecks checks) {
    this.editor = editor;
    model = (AnnotationModel) editor.viewer().getAnnotationModel();
    UiBinding.bind(editor.widget(), () -> find(checks), found -> found.ifPresent(this::show));
  }

  /** The problems that a span touches, gravest first. Any thread may ask. */
  List<Problem> at(Span span) {
    List<Problem> problems = new ArrayList<>();
    for (ProblemAnnotation mark : marks) {
      Position place = model.getPosition(mark);
      if (place != null
          && !place.isDeleted()
          && place.offset <= span.end()
          && span.offset() < place.offset + Math.max(1, place.length)) {
        problems.add(mark.problem());
      }
    }
    problems.sort(Comparator.comparing(Problem::severity));
    return problems;
  }

  private Optional<Found> find(ParChecks checks) {
    Stream<Problem> ofPar =
        checks.states().getValue().values().stream()
            .flatMap(state -> state.problems().stream())
            .filter(problem -> problem.file().equals(editor.file()));
    return editor
        .snapshot()
        .map(
            snapshot ->
                new Found(
                    snapshot.text(), Stream.concat(snapshot.problems().stream(), ofPar).toList()));
  }

  private void show(Found found) {
    if (found.equals(shown)
        || marks.isEmpty() && found.problems().isEmpty()
        || !found.text().equals(editor.text())) {
      return;
    }
    shown = found;
    Map<ProblemAnnotation, Position> added = new LinkedHashMap<>();
    for (Problem problem : found.problems()) {
      if (problem.span().end() <= found.text().length()) {
        added.put(
            new ProblemAnnotation(problem),
            new Position(problem.span().offset(), problem.span().length()));
      }
    }
    model.replaceAnnotations(marks.toArray(Annotation[]::new), added);
    marks = List.copyOf(added.keySet());
  }
}

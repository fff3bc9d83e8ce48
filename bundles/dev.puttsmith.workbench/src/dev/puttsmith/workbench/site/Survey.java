package dev.puttsmith.workbench.site;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Breach;
import dev.puttsmith.workbench.plan.editing.Peg;
import dev.puttsmith.workbench.plan.view.Memo;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Workspace;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/** Holds the shown course and the site view's selection, and writes changes back into the text. */
final class Survey {
  private final Selection selection;
  private final Workspace workspace;
  private final Memo<Course, Grounds> layouts = new Memo<>(Grounds::of);
  private final Memo<Course, List<Breach>> inspections = new Memo<>(Breach::of);
  private final IObservableValue<Boolean> inView;
  private final IObservableValue<Optional<Plot>> chosen;
  private final IObservableValue<Optional<Peg.Pulled<Grounds>>> draft;
  private final IObservableValue<String> remark;

  Survey(Selection selection, Workspace workspace) {
    this.selection = selection;
    this.workspace = workspace;
    Realm ui = selection.course().getRealm();
    inView = new WritableValue<>(ui, true, null);
    chosen = new WritableValue<>(ui, Optional.empty(), null);
    draft = new WritableValue<>(ui, Optional.empty(), null);
    remark = new WritableValue<>(ui, "", null);
  }

  /** Behind another tab it has no course, so that typing does not wait for it. */
  void setInView(boolean seen) {
    inView.setValue(seen);
  }

  Optional<CourseSource> source() {
    return inView.getValue() ? selection.course().getValue() : Optional.empty();
  }

  /** As the text has it. */
  Optional<Grounds> written() {
    return source().map(CourseSource::course).map(layouts::of);
  }

  /** As it is to be seen, which during a drag is as it will be. */
  Optional<Grounds> shown() {
    return draft.getValue().map(Peg.Pulled::thing).or(this::written);
  }

  boolean editable() {
    return source().filter(course -> !course.snapshot().hasSyntaxError()).isPresent();
  }

  List<Breach> breaches() {
    return source().map(CourseSource::course).map(inspections::of).orElse(List.of());
  }

  List<Breach> breachesOf(Hole hole) {
    return breaches().stream().filter(breach -> breach.hole().equals(hole.name())).toList();
  }

  Optional<Plot> chosen() {
    return chosen
        .getValue()
        .filter(plot -> written().filter(grounds -> grounds.plots().contains(plot)).isPresent());
  }

  void choose(Optional<Plot> plot) {
    chosen.setValue(plot);
    remark.setValue("");
  }

  void preview(Optional<Peg.Pulled<Grounds>> next) {
    draft.setValue(next);
  }

  /** Writes a change of what was {@link #written} into the text, as one undo step. */
  void commit(String label, Grounds before, Grounds wanted) {
    if (!wanted.site().equals(before.site())) {
      boolean current = editable() && written().filter(before::equals).isPresent();
      if (!current || !workspace.apply(source().orElseThrow().editTo(label, wanted.course()))) {
        remark.setValue("Not done: the text has changed in the meantime");
      }
    }
  }

  /** Shows the clause of what is chosen, and leaves the keyboard here. */
  void pointAtChoice() {
    Optional<CourseSource> course =
        source().filter(found -> editable() && found.course().site().isPresent());
    course.ifPresent(
        found ->
            chosen()
                .flatMap(plot -> spanOf(found, plot))
                .ifPresent(span -> selection.pointAt(found.snapshot().file(), span)));
  }

  /** Turns the other views to the chosen hole; false if none is. */
  boolean openChoice() {
    Optional<HoleSource> hole =
        chosen()
            .filter(Plot::hole)
            .map(plot -> written().orElseThrow().holes().get(plot.index()).hole())
            .flatMap(
                wanted ->
                    source().orElseThrow().holes().stream()
                        .filter(each -> each.hole().name().equals(wanted.name()))
                        .findFirst());
    hole.ifPresent(
        found ->
            selection.pointAt(found.snapshot().file(), new Span(found.nameSpan().offset(), 0)));
    return hole.isPresent();
  }

  /** What matters most: a refusal, a measure, a breach, or else how to go on. */
  String words() {
    if (written().isEmpty()) {
      return "This project has no course yet";
    }
    if (!editable()) {
      return "Read-only until the syntax error is fixed";
    }
    Grounds grounds = written().orElseThrow();
    return draft
        .getValue()
        .map(Peg.Pulled::note)
        .or(() -> Optional.of(remark.getValue()).filter(words -> !words.isEmpty()))
        .or(
            () ->
                chosen()
                    .map(
                        plot ->
                            grounds.describe(plot)
                                + (plot.hole()
                                    ? listed(breachesOf(grounds.holes().get(plot.index()).hole()))
                                    : "")))
        .orElseGet(() -> summary(grounds) + listed(breaches()));
  }

  private String summary(Grounds grounds) {
    if (grounds.course().site().isEmpty()) {
      return "This course has no site yet. Move a hole to write one";
    }
    return breaches().isEmpty()
        ? "Drag a hole to move it, or its ring to turn it. A double click opens it"
        : breaches().size() + (breaches().size() == 1 ? " breach" : " breaches");
  }

  private static String listed(List<Breach> breaches) {
    return breaches.stream().findFirst().map(first -> "\n" + first.message()).orElse("");
  }

  private Optional<Span> spanOf(CourseSource course, Plot plot) {
    return plot.hole()
        ? written().orElseThrow().berthOf(plot.index()).stream()
            .mapToObj(course::spanOfBerth)
            .findFirst()
        : Optional.of(course.spanOfFeature(plot.index()));
  }
}

package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.editing.LandGrip;
import dev.puttsmith.workbench.plan.view.LastResultCache;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/** Holds the shown course and the site view's selection, and writes changes back into the text. */
final class SiteEditContext {
  private final WorkbenchSelection selection;
  private final Workspace workspace;
  private final LastResultCache<Course, SiteArrangement> layouts =
      new LastResultCache<>(SiteArrangement::of);
  private final LastResultCache<Course, List<StandardsViolation>> inspections =
      new LastResultCache<>(StandardsViolation::of);
  private final IObservableValue<Boolean> inView;
  private final IObservableValue<Optional<SiteItem>> chosen;
  private final IObservableValue<Optional<LandGrip.Pulled<SiteArrangement>>> draft;
  private final IObservableValue<String> statusMessage;

  SiteEditContext(WorkbenchSelection selection, Workspace workspace) {
    this.selection = selection;
    this.workspace = workspace;
    Realm ui = selection.course().getRealm();
    inView = new WritableValue<>(ui, true, null);
    chosen = new WritableValue<>(ui, Optional.empty(), null);
    draft = new WritableValue<>(ui, Optional.empty(), null);
    statusMessage = new WritableValue<>(ui, "", null);
  }

  /** Behind another tab it has no course, so that typing does not wait for it. */
  void setInView(boolean seen) {
    inView.setValue(seen);
  }

  Optional<CourseSource> source() {
    return inView.getValue() ? selection.course().getValue() : Optional.empty();
  }

  /** As the text has it. */
  Optional<SiteArrangement> written() {
    return source().map(CourseSource::course).map(layouts::of);
  }

  /** As it is to be seen, which during a drag is as it will be. */
  Optional<SiteArrangement> shown() {
    return draft.getValue().map(LandGrip.Pulled::thing).or(this::written);
  }

  boolean editable() {
    return source().filter(course -> !course.snapshot().hasSyntaxError()).isPresent();
  }

  List<StandardsViolation> breaches() {
    return source().map(CourseSource::course).map(inspections::of).orElse(List.of());
  }

  List<StandardsViolation> breachesOf(Hole hole) {
    return breaches().stream().filter(violation -> violation.hole().equals(hole.name())).toList();
  }

  Optional<SiteItem> selected() {
    return chosen
        .getValue()
        .filter(
            item ->
                written().filter(arrangement -> arrangement.items().contains(item)).isPresent());
  }

  void select(Optional<SiteItem> plot) {
    chosen.setValue(plot);
    statusMessage.setValue("");
  }

  void preview(Optional<LandGrip.Pulled<SiteArrangement>> next) {
    draft.setValue(next);
  }

  /** Writes a change of what was {@link #written} into the text, as one undo step. */
  void commit(String label, SiteArrangement before, SiteArrangement wanted) {
    if (!wanted.site().equals(before.site())) {
      boolean current = editable() && written().filter(before::equals).isPresent();
      if (!current || !workspace.apply(source().orElseThrow().editTo(label, wanted.course()))) {
        statusMessage.setValue("Not done: the text has changed in the meantime");
      }
    }
  }

  /** Shows the clause of what is chosen, and leaves the keyboard here. */
  void revealSelection() {
    Optional<CourseSource> course =
        source().filter(found -> editable() && found.course().site().isPresent());
    course.ifPresent(
        found ->
            selected()
                .flatMap(item -> spanOf(found, item))
                .ifPresent(span -> selection.pointAt(found.snapshot().file(), span)));
  }

  /** Turns the other views to the chosen hole; false if none is. */
  boolean openSelection() {
    Optional<HoleSource> hole =
        selected()
            .filter(SiteItem::hole)
            .map(item -> written().orElseThrow().holes().get(item.index()).hole())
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
  String statusMessage() {
    if (written().isEmpty()) {
      return "This project has no course yet";
    }
    if (!editable()) {
      return "Read-only until the syntax error is fixed";
    }
    SiteArrangement arrangement = written().orElseThrow();
    return draft
        .getValue()
        .map(LandGrip.Pulled::note)
        .or(() -> Optional.of(statusMessage.getValue()).filter(words -> !words.isEmpty()))
        .or(
            () ->
                selected()
                    .map(
                        item ->
                            arrangement.describe(item)
                                + (item.hole()
                                    ? listed(
                                        breachesOf(arrangement.holes().get(item.index()).hole()))
                                    : "")))
        .orElseGet(() -> summary(arrangement) + listed(breaches()));
  }

  private String summary(SiteArrangement arrangement) {
    if (arrangement.course().site().isEmpty()) {
      return "This course has no site yet. Move a hole to write one";
    }
    return breaches().isEmpty()
        ? "Drag a hole to move it, or its ring to turn it. A double click opens it"
        : breaches().size() + (breaches().size() == 1 ? " breach" : " breaches");
  }

  private static String listed(List<StandardsViolation> breaches) {
    return breaches.stream().findFirst().map(first -> "\n" + first.message()).orElse("");
  }

  private Optional<Span> spanOf(CourseSource course, SiteItem item) {
    return item.hole()
        ? written().orElseThrow().berthOf(item.index()).stream()
            .mapToObj(course::spanOfBerth)
            .findFirst()
        : Optional.of(course.spanOfFeature(item.index()));
  }
}

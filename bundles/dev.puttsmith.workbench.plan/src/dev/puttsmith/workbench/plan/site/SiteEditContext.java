package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.HoleLimits;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.plan.editing.LastResultCache;
import dev.puttsmith.workbench.plan.viewer.DistinctValue;
import dev.puttsmith.workbench.plan.viewer.DraftEditor;
import dev.puttsmith.workbench.widgets.drawing.ReliefArtwork;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.core.databinding.observable.IChangeListener;
import org.eclipse.core.databinding.observable.IObservable;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.gef.commands.Command;

/** The course that the site view is on, and what is selected and dragged there. */
final class SiteEditContext implements DraftEditor<SiteDraft> {
  /** What needs the whole hillside, and so is worked out in the background. */
  private record Inspection(List<StandardsViolation> breaches, Optional<ReliefArtwork> contours) {
    static Inspection of(Course course) {
      return new Inspection(
          StandardsViolation.of(course),
          course
              .site()
              .map(
                  site ->
                      ReliefArtwork.of(
                          SiteTerrain.of(course), site.plot(), course.notes().units())));
    }
  }

  private final WorkbenchSelection selection;
  private final Workspace workspace;
  private final IChangeListener follower = event -> follow();
  private final LastResultCache<Course, SiteArrangement> layouts =
      new LastResultCache<>(SiteArrangement::of);
  private final IObservableValue<Optional<Inspection>> inspection =
      new DistinctValue<>(Optional.empty());
  private final JobSlot inspections;
  private final IObservableValue<Boolean> inView = new DistinctValue<>(true);
  private final IObservableValue<Optional<SiteArrangement>> written =
      new DistinctValue<>(Optional.empty());
  private final IObservableValue<Optional<SiteItem>> chosen = new DistinctValue<>(Optional.empty());
  private final IObservableValue<Optional<SiteDraft>> draft = new DistinctValue<>(Optional.empty());
  private final IObservableValue<String> advice = new DistinctValue<>("");
  private final IObservableValue<String> statusMessage = new DistinctValue<>("");

  /** The result of the last edit, until the parse has caught up with it. */
  private Optional<SiteArrangement> expected = Optional.empty();

  SiteEditContext(WorkbenchSelection selection, Workspace workspace) {
    this.selection = selection;
    this.workspace = workspace;
    inspections = new JobSlot(selection.course().getRealm());
    selection.course().addChangeListener(follower);
    inView.addChangeListener(follower);
    written.addChangeListener(event -> inspect());
    follow();
  }

  void dispose() {
    selection.course().removeChangeListener(follower);
    inspections.cancel();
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
    return written.getValue();
  }

  IObservable observeWritten() {
    return written;
  }

  /** As it is to be seen, which during a drag is as it will be. */
  Optional<SiteArrangement> shown() {
    return draft.getValue().map(SiteDraft::arrangement).or(this::written);
  }

  boolean editable() {
    return source().filter(course -> !course.snapshot().hasSyntaxError()).isPresent();
  }

  List<StandardsViolation> breaches() {
    return inspection.getValue().map(Inspection::breaches).orElse(List.of());
  }

  List<StandardsViolation> breachesOf(SiteItem item) {
    String hole =
        item.hole() ? written().orElseThrow().holes().get(item.index()).hole().name() : "";
    return breaches().stream()
        .filter(
            violation ->
                violation.hole().equals(hole)
                    && (item.hole() || violation.feature().equals(OptionalInt.of(item.index()))))
        .toList();
  }

  /** Empty until they have been traced. */
  Optional<ReliefArtwork> contours() {
    return inspection.getValue().flatMap(Inspection::contours);
  }

  Optional<SiteItem> selected() {
    return chosen
        .getValue()
        .filter(
            item ->
                written().filter(arrangement -> arrangement.items().contains(item)).isPresent());
  }

  void select(Optional<SiteItem> item) {
    chosen.setValue(item);
    statusMessage.setValue("");
  }

  /** Selects the next hole or feature, or the one before. */
  void selectNext(int step) {
    List<SiteItem> items = written().map(SiteArrangement::items).orElse(List.of());
    if (!items.isEmpty()) {
      int next =
          selected()
              .map(now -> items.indexOf(now) + step)
              .orElse(Math.max(0, items.indexOf(SiteItem.ofHole(0))));
      select(Optional.of(items.get(Math.floorMod(next, items.size()))));
      revealSelection();
    }
  }

  @Override
  public void preview(Optional<SiteDraft> next) {
    draft.setValue(next);
  }

  @Override
  public Command commandFor(SiteDraft wanted) {
    return new EditSiteCommand(this, workspace, wanted);
  }

  /** Takes the result of an edit for what is written, until it has been {@link #parsed}. */
  void expect(SiteArrangement result) {
    expected = Optional.of(result);
    follow();
  }

  void parsed(SiteArrangement result) {
    expected = expected.filter(latest -> latest != result);
    follow();
    if (draft.getValue().isEmpty()) {
      revealSelection();
    }
  }

  void showStatus(String words) {
    statusMessage.setValue(words);
  }

  /** How to use the tool in hand; empty text without one. */
  void showAdvice(String words) {
    advice.setValue(words);
  }

  /**
   * Turns text and Properties to a part of the course, by its key in the course's form; or to the
   * course, which lacks it.
   */
  void revealPart(String key) {
    source()
        .ifPresent(
            course ->
                selection.pointAt(
                    course.snapshot().file(),
                    new Span(
                        course
                            .snapshot()
                            .editor()
                            .formAt(course.span().offset())
                            .map(form -> form.parts().get(key))
                            .orElse(course.span())
                            .offset(),
                        0)));
  }

  /** Shows the clause of what is chosen, and leaves the keyboard here. */
  void revealSelection() {
    Optional<CourseSource> course =
        source()
            .filter(found -> editable() && expected.isEmpty() && found.course().site().isPresent());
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
        .map(SiteDraft::note)
        .or(() -> Optional.of(statusMessage.getValue()).filter(words -> !words.isEmpty()))
        .or(() -> Optional.of(advice.getValue()).filter(words -> !words.isEmpty()))
        .or(() -> selected().map(item -> arrangement.describe(item) + listed(breachesOf(item))))
        .orElseGet(() -> summary(arrangement) + listed(breaches()));
  }

  private void inspect() {
    written()
        .map(SiteArrangement::course)
        .filter(course -> course.holes().stream().allMatch(HoleLimits::admit))
        .ifPresentOrElse(
            course ->
                inspections.start(
                    "Inspecting the site",
                    progress -> Inspection.of(course),
                    found -> inspection.setValue(Optional.of(found))),
            () -> {
              inspections.cancel();
              inspection.setValue(Optional.empty());
            });
  }

  private void follow() {
    written.setValue(
        source()
            .map(CourseSource::course)
            .map(
                course ->
                    expected
                        .filter(result -> result.course().name().equals(course.name()))
                        .orElseGet(() -> layouts.of(course))));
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

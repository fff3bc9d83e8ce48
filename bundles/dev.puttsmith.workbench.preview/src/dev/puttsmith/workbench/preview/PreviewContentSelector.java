package dev.puttsmith.workbench.preview;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.preview.PreviewContent;
import dev.puttsmith.workbench.core.preview.TransientPreview;
import dev.puttsmith.workbench.core.preview.TransientPreviewManager;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Decides what the preview shows: a {@link TransientPreview}, a whole site, or else the shown hole
 * or piece.
 */
final class PreviewContentSelector {
  /** What to show, and the transient preview that asks for it, if any. */
  record Item(PreviewContent content, Optional<TransientPreview> transientPreview) {}

  private final WorkbenchSelection selection;
  private final ParChecks checks;
  private final TransientPreviewManager transientPreviews;

  /** How often the user has asked for the shown piece's next entrance. */
  private final IObservableValue<Integer> turns = new WritableValue<>(0, null);

  private final IObservableValue<Boolean> siteWanted = new WritableValue<>(false, null);
  private Optional<HoleId> lastShown = Optional.empty();

  PreviewContentSelector(
      WorkbenchSelection selection, ParChecks checks, TransientPreviewManager transientPreviews) {
    this.selection = selection;
    this.checks = checks;
    this.transientPreviews = transientPreviews;
  }

  /** It is observable, as are {@link #holeStatus} and {@link #editable}. */
  Item item() {
    Optional<TransientPreview> transientPreview = transientPreviews.current();
    PreviewContent content =
        transientPreview
            .map(TransientPreview::content)
            .or(this::wholeSite)
            .or(() -> shown().map(this::contentOf))
            .orElse(new PreviewContent.Placeholder("Open a hole to play it here."));
    return new Item(content, transientPreview);
  }

  PreviewHoleStatus holeStatus() {
    Optional<String> fault = transientPreviews.current().flatMap(TransientPreview::fault);
    return shown()
        .map(this::holeStatusOf)
        .orElse(new PreviewHoleStatus(OptionalInt.empty(), false, fault, Optional.empty()));
  }

  /** The shown hole, if playing it may change its text. */
  Optional<ShownHole> editable() {
    return shown().filter(hole -> !hole.stale() && hole.playable() && hole.piece().isEmpty());
  }

  /**
   * A transient preview ends when the user turns to another hole, but not to a file without any.
   */
  void shownHoleChanged(Optional<HoleId> shown) {
    if (shown.isPresent() && !shown.equals(lastShown)) {
      lastShown = shown;
      turns.setValue(0);
      transientPreviews.dismiss();
    }
  }

  void nextOpening() {
    turns.setValue(turns.getValue() + 1);
  }

  boolean hasSite() {
    return sited().isPresent();
  }

  boolean showsSite() {
    return transientPreviews.current().isEmpty() && wholeSite().isPresent();
  }

  void showSite(boolean wanted) {
    siteWanted.setValue(wanted);
    if (wanted) {
      transientPreviews.dismiss();
    }
  }

  private Optional<CourseSource> sited() {
    return selection.course().getValue().filter(source -> source.course().site().isPresent());
  }

  private Optional<PreviewContent> wholeSite() {
    return siteWanted.getValue()
        ? sited().map(PreviewContentSelector::wholeSiteOf)
        : Optional.empty();
  }

  private static PreviewContent wholeSiteOf(CourseSource source) {
    Course course = source.course();
    return new PreviewContent.WholeSite(
        new HoleId(source.snapshot().file(), course.name() + " site"), course);
  }

  private Optional<ShownHole> shown() {
    return transientPreviews.current().isPresent() || showsSite()
        ? Optional.empty()
        : selection.hole().getValue();
  }

  private PreviewContent contentOf(ShownHole shown) {
    if (shown.source() instanceof PieceSource source) {
      Optional<Hole> trial = trialOf(source);
      HoleId id = new HoleId(shown.id().file(), shown.id().name() + " " + turns.getValue());
      return new PreviewContent.SingleHole(id, trial.orElse(source.hole()), trial.isPresent());
    }
    return new PreviewContent.SingleHole(shown.id(), shown.hole(), shown.playable());
  }

  private PreviewHoleStatus holeStatusOf(ShownHole shown) {
    if (shown.source() instanceof PieceSource source) {
      Optional<String> fault =
          source.errors().stream()
              .map(Problem::message)
              .findFirst()
              .or(
                  () ->
                      Optional.of("It has no two places to play between")
                          .filter(any -> trialOf(source).isEmpty()));
      String way = entranceOf(source).map(PieceEntrance::label).orElse("No opening");
      return new PreviewHoleStatus(OptionalInt.empty(), shown.stale(), fault, Optional.of(way));
    }
    return PreviewHoleStatus.of(shown, checks.of(shown.id()));
  }

  private Optional<Hole> trialOf(PieceSource source) {
    return source.errors().isEmpty()
        ? entranceOf(source).flatMap(PieceEntrance::hole)
        : Optional.empty();
  }

  private Optional<PieceEntrance> entranceOf(PieceSource source) {
    List<PieceEntrance> all = PieceEntrance.allOf(source.piece());
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get(turns.getValue() % all.size()));
  }
}

package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Point;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.ShownOverlays;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.gef.LayerConstants;

/** Draws the results of validation and of the par check on the shown hole. */
public final class PlanCheckOverlay {
  /** All that a sketch depends on. The report is compared by identity, since it is large. */
  private record Source(HoleId hole, ParReport report, Set<ParOverlay> overlays) {
    boolean sameAs(Source other) {
      return hole.equals(other.hole) && report == other.report && overlays.equals(other.overlays);
    }
  }

  private final PlanEditContext context;
  private final ParChecks checks;
  private final ShownOverlays overlays;
  private Optional<Source> sketched = Optional.empty();
  private ParOverlayData sketch = ParOverlayData.BLANK;

  public PlanCheckOverlay(PlanEditContext context, ParChecks checks, ShownOverlays overlays) {
    this.context = context;
    this.checks = checks;
    this.overlays = overlays;
  }

  /** The problems that are about this cell. */
  public List<Problem> problemsAt(Cell cell) {
    return problems().stream().filter(problem -> problem.cells().contains(cell)).toList();
  }

  private List<Problem> problems() {
    return context.shown().stream()
        .flatMap(
            shown ->
                Stream.concat(
                    shown.source().snapshot().problems().stream()
                        .filter(problem -> problem.hole().equals(Optional.of(shown.id().name()))),
                    state().problems().stream()))
        .toList();
  }

  /** Why the overlays that are switched on cannot be shown, if they cannot. */
  Optional<String> unavailableReason() {
    if (overlays.shown().contains(ParOverlay.TESTERS) && testerLies().isEmpty()) {
      return Optional.of("No playtest of this hole: see Par › Calibrate");
    }
    if (Set.of(ParOverlay.TRAPS, ParOverlay.TESTERS).containsAll(overlays.shown())
        || !context.isEditable()) {
      return Optional.empty();
    }
    if (context.piece().isPresent()) {
      return Optional.of("A piece has no par, and so no overlays");
    }
    if (!context.shown().orElseThrow().source().playable()) {
      return Optional.of("Overlays need a hole without errors");
    }
    if (!state().current()) {
      return Optional.of("Checking par…");
    }
    return Optional.of("No route to the cup was found")
        .filter(any -> state().report().flatMap(ParReport::best).isEmpty());
  }

  /** After an edit the last sketch stays, so that overlays do not blink with each stroke. */
  ParOverlayData parOverlay() {
    Optional<ShownHole> shown = context.shown().filter(hole -> hole.source().playable());
    Set<ParOverlay> wanted = overlays.shown();
    ParState state = state();
    if (shown.isPresent() && state.current() && state.report().isPresent()) {
      Source source = new Source(shown.get().id(), state.report().get(), wanted);
      if (sketched.filter(source::sameAs).isEmpty()) {
        sketch = ParOverlayData.of(shown.get().hole(), source.report(), wanted);
        sketched = Optional.of(source);
      }
    } else if (!sketched.map(Source::hole).equals(shown.map(ShownHole::id))
        || sketched.filter(last -> last.overlays().equals(wanted)).isEmpty()) {
      sketch = ParOverlayData.BLANK;
      sketched = Optional.empty();
    }
    return sketch;
  }

  /** What goes on the tiles, under the devices. */
  public List<HeatMapPicture> heatPictures(PixelGrid grid) {
    return parOverlay()
        .heat()
        .map(heat -> new HeatMapPicture(heat, !state().current(), grid))
        .stream()
        .toList();
  }

  /** Adds all but the heat map to a viewer: routes, traps, badges, their tips and the legend. */
  public void install(HoleViewer viewer) {
    viewer.overlay(
        LayerConstants.CONNECTION_LAYER,
        () -> {
          PixelGrid grid = viewer.zoomController().grid();
          return List.of(
              new LieDotsPicture(testerLies(), grid),
              new ParOverlayPicture(parOverlay(), !state().current(), grid),
              ProblemBadgesPicture.of(problems(), viewer.look(), grid));
        });
    UiBinding.bind(viewer.canvas(), this::tip, viewer.canvas()::setToolTipText);
    new PlanNoticePainter(viewer, this);
  }

  /** In tiles. */
  private List<Point> testerLies() {
    return context
        .shown()
        .filter(any -> overlays.shown().contains(ParOverlay.TESTERS))
        .map(ShownHole::hole)
        .stream()
        .flatMap(
            hole ->
                overlays.testerLies().getValue().getOrDefault(hole.name(), List.of()).stream()
                    .map(hole::toTiles))
        .toList();
  }

  private String tip() {
    return context.cursor().cell().stream()
        .flatMap(cell -> problemsAt(cell).stream())
        .map(problem -> UiTexts.literal(problem.message()))
        .collect(Collectors.joining("\n"));
  }

  private ParState state() {
    return context.shown().map(shown -> checks.of(shown.id())).orElse(ParState.UNKNOWN);
  }
}

package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Cell;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.workbench.drawing.Picture;
import dev.puttsmith.workbench.plan.marks.Grid;
import dev.puttsmith.workbench.plan.marks.HeatPicture;
import dev.puttsmith.workbench.plan.marks.ParPicture;
import dev.puttsmith.workbench.plan.marks.ParSketch;
import dev.puttsmith.workbench.plan.marks.ProblemMarks;
import dev.puttsmith.workbench.session.HoleId;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Overlay;
import dev.puttsmith.workbench.session.Overlays;
import dev.puttsmith.workbench.session.ParChecks;
import dev.puttsmith.workbench.session.ParState;
import dev.puttsmith.workbench.session.ShownHole;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Draws the results of validation and of the par check on the shown hole. */
public final class Findings {
  /** All that a sketch depends on. The report is compared by identity, since it is large. */
  private record Source(HoleId hole, ParReport report, Set<Overlay> overlays) {
    boolean sameAs(Source other) {
      return hole.equals(other.hole) && report == other.report && overlays.equals(other.overlays);
    }
  }

  private final Sheet sheet;
  private final ParChecks checks;
  private final Overlays overlays;
  private Optional<Source> sketched = Optional.empty();
  private ParSketch sketch = ParSketch.BLANK;

  public Findings(Sheet sheet, ParChecks checks, Overlays overlays) {
    this.sheet = sheet;
    this.checks = checks;
    this.overlays = overlays;
  }

  /** The problems that are about this cell. */
  public List<Problem> at(Cell cell) {
    return problems().stream().filter(problem -> problem.cells().contains(cell)).toList();
  }

  private List<Problem> problems() {
    return sheet.shown().stream()
        .flatMap(
            shown ->
                Stream.concat(
                    shown.source().snapshot().problems().stream()
                        .filter(problem -> problem.hole().equals(Optional.of(shown.id().name()))),
                    state().problems().stream()))
        .toList();
  }

  /** Why the overlays that are switched on cannot be shown, if they cannot. */
  Optional<String> excuse() {
    if (Set.of(Overlay.TRAPS).containsAll(overlays.shown()) || sheet.editable().isEmpty()) {
      return Optional.empty();
    }
    if (sheet.piece().isPresent()) {
      return Optional.of("A piece has no par, and so no overlays");
    }
    if (!sheet.shown().orElseThrow().source().playable()) {
      return Optional.of("Overlays need a hole without errors");
    }
    if (!state().current()) {
      return Optional.of("Checking par…");
    }
    return Optional.of("No route to the cup was found")
        .filter(any -> state().report().flatMap(ParReport::best).isEmpty());
  }

  /** After an edit the last sketch stays, so that overlays do not blink with each stroke. */
  ParSketch sketch() {
    Optional<ShownHole> shown = sheet.shown().filter(hole -> hole.source().playable());
    Set<Overlay> wanted = overlays.shown();
    ParState state = state();
    if (shown.isPresent() && state.current() && state.report().isPresent()) {
      Source source = new Source(shown.get().id(), state.report().get(), wanted);
      if (sketched.filter(source::sameAs).isEmpty()) {
        sketch = ParSketch.of(shown.get().hole(), source.report(), wanted);
        sketched = Optional.of(source);
      }
    } else if (!sketched.map(Source::hole).equals(shown.map(ShownHole::id))
        || sketched.filter(last -> last.overlays().equals(wanted)).isEmpty()) {
      sketch = ParSketch.BLANK;
      sketched = Optional.empty();
    }
    return sketch;
  }

  /** What goes on the tiles, under the devices. */
  List<HeatPicture> ground(Grid grid) {
    return sketch().heat().map(heat -> new HeatPicture(heat, !state().current(), grid)).stream()
        .toList();
  }

  List<Picture> pictures(Look look, Grid grid) {
    return List.of(
        new ParPicture(sketch(), !state().current(), grid),
        ProblemMarks.of(problems(), look, grid));
  }

  private ParState state() {
    return sheet.shown().map(shown -> checks.of(shown.id())).orElse(ParState.UNKNOWN);
  }
}

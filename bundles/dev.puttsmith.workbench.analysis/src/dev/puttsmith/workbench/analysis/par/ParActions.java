package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ReplayRequests;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.e4.ui.workbench.modeling.EPartService.PartState;

/** The actions shared by the buttons of the Par and Difficulty parts, the menu and the keys. */
@Creatable
@Singleton
public final class ParActions {
  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private ParChecks checks;
  @Inject private ReplayRequests replays;
  @Inject private MApplication application;

  /** The holes of the current course; without one, those of the project. */
  public List<HoleSource> course() {
    return selection
        .course()
        .getValue()
        .map(CourseSource::holes)
        .orElseGet(
            () ->
                workspace.snapshots().getValue().values().stream()
                    .flatMap(file -> file.holes().stream())
                    .toList());
  }

  public void checkCourse() {
    checks.runFull(
        course().stream().filter(HoleSource::playable).map(HoleId::of).distinct().toList());
    show("part.difficulty");
  }

  public boolean checkingInFull() {
    return checks.states().getValue().values().stream()
        .anyMatch(state -> state.running().equals(Optional.of(SolverEffort.FULL)));
  }

  public void cancel() {
    checks.cancelFull();
  }

  public Optional<ShownHole> shownHole() {
    return shown().filter(hole -> hole.piece().isEmpty());
  }

  public void play(ReplayRequests.Replay replay) {
    show("part.preview");
    replays.play(replay);
  }

  Optional<ParPresentation> presentation() {
    return shownHole()
        .map(
            hole ->
                new ParPresentation(
                    hole.hole(), !hole.stale() && hole.playable(), checks.of(hole.id())));
  }

  void checkHole() {
    if (presentation().filter(ParPresentation::canCheckInFull).isPresent()) {
      checks.runFull(List.of(shown().orElseThrow().id()));
    }
    show("part.par");
  }

  OptionalInt fix() {
    return presentation().map(ParPresentation::fix).orElse(OptionalInt.empty());
  }

  void useSuggestedPar() {
    OptionalInt par = fix();
    if (par.isPresent()) {
      ShownHole shown = shown().orElseThrow();
      workspace.edit(shown, "Set par to " + par.getAsInt(), shown.hole().withPar(par));
    }
  }

  void replay(Function<ParPresentation, Optional<ReplayRequests.Replay>> route) {
    presentation().flatMap(route).ifPresent(this::play);
  }

  private Optional<ShownHole> shown() {
    return selection.hole().getValue();
  }

  /** Brings a part into sight, and leaves the keyboard where it is. */
  void show(String part) {
    application
        .getChildren()
        .get(0)
        .getContext()
        .get(EPartService.class)
        .showPart(part, PartState.VISIBLE);
  }
}

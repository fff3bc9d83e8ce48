package dev.puttsmith.workbench.window;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/**
 * Cycles through the holes: those of the course in the order of play, then other holes and pieces.
 */
public abstract class CycleHoleHandler {
  private final int step;

  CycleHoleHandler(int step) {
    this.step = step;
  }

  static List<HoleSource> holesInOrder(
      Optional<CourseSource> course, Collection<Snapshot> snapshots) {
    Map<HoleId, HoleSource> holes = new LinkedHashMap<>();
    Stream.concat(
            course.stream().flatMap(listed -> listed.holes().stream()),
            snapshots.stream().flatMap(snapshot -> snapshot.holesAndPieces().stream()))
        .forEach(hole -> holes.putIfAbsent(HoleId.of(hole), hole));
    return List.copyOf(holes.values());
  }

  @CanExecute
  boolean possible(Workspace workspace) {
    return workspace.snapshots().getValue().values().stream()
        .anyMatch(snapshot -> !snapshot.holesAndPieces().isEmpty());
  }

  @Execute
  void run(Workspace workspace, WorkbenchSelection selection) {
    List<HoleSource> holes =
        holesInOrder(selection.course().getValue(), workspace.snapshots().getValue().values());
    List<HoleId> ids = holes.stream().map(HoleId::of).toList();
    int shown = selection.hole().getValue().map(hole -> ids.indexOf(hole.id())).orElse(-1);
    HoleSource next = holes.get(shown < 0 ? 0 : Math.floorMod(shown + step, holes.size()));
    selection.pointAt(next.snapshot().file(), new Span(next.nameSpan().offset(), 0));
  }

  /** Forwards. */
  public static final class NextHandler extends CycleHoleHandler {
    public NextHandler() {
      super(1);
    }
  }

  /** Backwards. */
  public static final class PreviousHandler extends CycleHoleHandler {
    public PreviousHandler() {
      super(-1);
    }
  }
}

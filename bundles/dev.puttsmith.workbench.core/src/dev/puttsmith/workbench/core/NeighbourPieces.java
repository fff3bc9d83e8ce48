package dev.puttsmith.workbench.core;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.pieces.OrientedPiece;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.di.annotations.Creatable;

/**
 * The pieces that the plan draws as ghosts beside the shown one. They last until another is shown.
 */
@Creatable
@Singleton
public final class NeighbourPieces {
  /** By name, so that a ghost follows the edits to its piece. */
  private record Chosen(HoleId beside, HoleId piece, Orientation orientation) {}

  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final IObservableValue<Map<Direction, Chosen>> chosen;

  @Inject
  public NeighbourPieces(Workspace workspace, WorkbenchSelection selection) {
    this.workspace = workspace;
    this.selection = selection;
    chosen = new WritableValue<>(selection.hole().getRealm(), Map.of(), null);
  }

  /** Read inside {@link UiBinding#bind}, it is watched too. */
  public Optional<OrientedPiece> on(Direction side) {
    return Optional.ofNullable(chosen.getValue().get(side))
        .filter(ghost -> shown().equals(Optional.of(ghost.beside())))
        .flatMap(
            ghost ->
                workspace.pieces().stream()
                    .filter(source -> HoleId.of(source).equals(ghost.piece()))
                    .findFirst()
                    .map(source -> new OrientedPiece(source.piece(), ghost.orientation())));
  }

  /** Puts a piece on one side of the shown one, or takes it away if it lies there already. */
  public void toggle(Direction side, HoleId piece, Orientation orientation) {
    Chosen wanted = new Chosen(shown().orElseThrow(), piece, orientation);
    Map<Direction, Chosen> next = new HashMap<>(chosen.getValue());
    next.values().removeIf(ghost -> !ghost.beside().equals(wanted.beside()));
    if (!next.remove(side, wanted)) {
      next.put(side, wanted);
    }
    chosen.setValue(Map.copyOf(next));
  }

  private Optional<HoleId> shown() {
    return selection.hole().getValue().map(ShownHole::id);
  }
}

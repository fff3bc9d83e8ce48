package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.pieces.Piece;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One run's hand-laid grid, with its undo history. Each change is stored at once. */
final class ManualLayoutHistory {
  private final Consumer<ManualLayout> store;
  private final Deque<ManualLayout> earlier = new ArrayDeque<>();
  private final Deque<ManualLayout> undone = new ArrayDeque<>();
  private ManualLayout present;
  private boolean worked;

  ManualLayoutHistory(Optional<ManualLayout> stored, Consumer<ManualLayout> store) {
    this.store = store;
    present = stored.orElse(ManualLayout.NONE);
    worked = stored.isPresent();
  }

  ManualLayout present() {
    return present;
  }

  /** Gives it a grid to start from, unless there is work in it. */
  void startFrom(Supplier<ManualLayout> first) {
    if (!worked) {
      present = first.get();
    }
  }

  void change(ManualLayout next) {
    if (!next.equals(present)) {
      earlier.push(present);
      undone.clear();
      become(next);
    }
  }

  /** Notes what has become of its pieces, which is no step to undo. */
  void follow(List<Piece> pieces) {
    ManualLayout now = present.updatedFrom(pieces);
    if (worked && !now.equals(present)) {
      become(now);
    }
  }

  boolean canUndo() {
    return !earlier.isEmpty();
  }

  boolean canRedo() {
    return !undone.isEmpty();
  }

  void undo() {
    undone.push(present);
    become(earlier.pop());
  }

  void redo() {
    earlier.push(present);
    become(undone.pop());
  }

  private void become(ManualLayout next) {
    present = next;
    worked = true;
    store.accept(next);
  }
}

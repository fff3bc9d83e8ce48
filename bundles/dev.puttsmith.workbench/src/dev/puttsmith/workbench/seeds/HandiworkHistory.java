package dev.puttsmith.workbench.seeds;

import dev.puttsmith.game.pieces.Piece;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One run's hand-laid grid, with its undo history. Each change is stored at once. */
final class HandiworkHistory {
  private final Consumer<Handiwork> store;
  private final Deque<Handiwork> earlier = new ArrayDeque<>();
  private final Deque<Handiwork> undone = new ArrayDeque<>();
  private Handiwork present;
  private boolean worked;

  HandiworkHistory(Optional<Handiwork> stored, Consumer<Handiwork> store) {
    this.store = store;
    present = stored.orElse(Handiwork.NONE);
    worked = stored.isPresent();
  }

  Handiwork present() {
    return present;
  }

  /** Gives it a grid to start from, unless there is work in it. */
  void startFrom(Supplier<Handiwork> first) {
    if (!worked) {
      present = first.get();
    }
  }

  void change(Handiwork next) {
    if (!next.equals(present)) {
      earlier.push(present);
      undone.clear();
      become(next);
    }
  }

  /** Notes what has become of its pieces, which is no step to undo. */
  void follow(List<Piece> pieces) {
    Handiwork now = present.following(pieces);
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

  private void become(Handiwork next) {
    present = next;
    worked = true;
    store.accept(next);
  }
}

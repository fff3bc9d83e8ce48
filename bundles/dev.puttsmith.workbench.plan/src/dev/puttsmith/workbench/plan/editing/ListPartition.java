package dev.puttsmith.workbench.plan.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A list, split into what is taken and what is left.
 *
 * @param slots where each thing that is taken belongs, so that clauses keep their order when it is
 *     put back
 */
record ListPartition<T>(List<T> taken, List<T> left, List<Integer> slots) {
  static <T> ListPartition<T> of(List<T> all, Predicate<T> goes) {
    return splitting(all, thing -> Optional.of(thing).filter(goes), thing -> List.of());
  }

  /** A thing of which a part is taken leaves its rest. */
  static <T> ListPartition<T> splitting(
      List<T> all, Function<T, Optional<T>> part, Function<T, List<T>> rest) {
    List<T> taken = new ArrayList<>();
    List<T> left = new ArrayList<>();
    List<Integer> slots = new ArrayList<>();
    for (T thing : all) {
      Optional<T> gone = part.apply(thing);
      left.addAll(gone.isPresent() ? rest.apply(thing) : List.of(thing));
      if (gone.isPresent()) {
        slots.add(left.size() + taken.size());
        taken.add(gone.get());
      }
    }
    return new ListPartition<>(taken, left, slots);
  }

  /** Puts things back in their slots. Those that have none go last. */
  static <T> List<T> joined(List<T> left, List<T> things, List<Integer> slots) {
    List<T> all = new ArrayList<>(left);
    for (int i = 0; i < things.size(); i++) {
      all.add(i < slots.size() ? Math.min(slots.get(i), all.size()) : all.size(), things.get(i));
    }
    return all;
  }
}

package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Finds, in the background, the seeds whose hole has a given piece. What it returns is observable.
 */
final class SeedFilter {
  /** How many seeds are searched at a time. */
  static final int BLOCK = 1000;

  private record Query(HoleRecipe recipe, int number, int first, String piece) {}

  private final JobSlot job;
  private final IObservableValue<Optional<String>> piece;
  private final IObservableValue<Optional<List<Integer>>> seeds;
  private Optional<Query> asked = Optional.empty();

  SeedFilter(Realm ui) {
    job = new JobSlot(ui);
    piece = new WritableValue<>(ui, Optional.empty(), null);
    seeds = new WritableValue<>(ui, Optional.empty(), null);
  }

  Optional<String> piece() {
    return piece.getValue();
  }

  void choose(Optional<String> name) {
    piece.setValue(name);
  }

  /** Empty while all seeds are to be shown. */
  Optional<List<Integer>> seeds() {
    return seeds.getValue();
  }

  /** Searches the block that holds a seed, unless it has. */
  void follow(Optional<HoleRecipe> recipe, int number, int seed) {
    Optional<Query> query =
        recipe.flatMap(
            sound ->
                piece()
                    .filter(name -> sound.pieces().stream().map(Piece::name).anyMatch(name::equals))
                    .map(name -> new Query(sound, number, seed - (seed - 1) % BLOCK, name)));
    if (!query.equals(asked)) {
      asked = query;
      job.cancel();
      query.ifPresentOrElse(
          next ->
              job.start(
                  "Searching seeds",
                  progress -> search(next, progress),
                  found -> seeds.setValue(Optional.of(found))),
          () -> seeds.setValue(Optional.empty()));
    }
  }

  private static List<Integer> search(Query query, SolverProgress progress) {
    HoleGenerator generator = new HoleGenerator(query.recipe());
    try {
      return IntStream.range(0, Math.min(BLOCK, Integer.MAX_VALUE - query.first() + 1))
          .takeWhile(any -> !progress.cancelled())
          .mapToObj(place -> query.first() + place)
          .filter(
              seed ->
                  generator.arrange(seed, query.number()).slots().stream()
                      .flatMap(Optional::stream)
                      .anyMatch(laid -> laid.piece().name().equals(query.piece())))
          .toList();
    } catch (NoHoleException none) {
      return List.of();
    }
  }
}

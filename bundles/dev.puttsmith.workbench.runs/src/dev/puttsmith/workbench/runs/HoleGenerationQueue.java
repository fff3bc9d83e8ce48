package dev.puttsmith.workbench.runs;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.GeneratedHole;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.pieces.PieceArrangement;
import dev.puttsmith.game.pieces.PieceLibrary;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.eclipse.core.databinding.observable.Realm;

/**
 * Generates the requested holes, one at a time in the background: first all their maps, and then
 * their pars, which take longer. All calls are made on the UI thread, and what they return is
 * observable.
 */
public final class HoleGenerationQueue {
  private static final int MOST_KEPT = 200;

  /** How far a request has come, and under which generator. */
  private record HoleProgress(
      HoleGenerator maker, Optional<GeneratedHole> made, Optional<NoHoleException> failure) {
    boolean isComplete() {
      return made.map(generated -> generated.hole().par().isPresent()).orElse(true);
    }
  }

  private final JobSlot job;
  private final ChangeNotifier notifier = new ChangeNotifier();
  private final Map<HoleRequest, HoleProgress> progressByRequest = new HashMap<>();
  private Optional<HoleRecipe> recipe = Optional.empty();
  private HoleGenerator generator;
  private List<HoleRequest> wanted = List.of();

  public HoleGenerationQueue(Realm ui) {
    job = new JobSlot(ui);
  }

  /**
   * Switches to a recipe. After an edit of the last one, its holes stay until the new ones come.
   */
  public void use(Optional<HoleRecipe> next, boolean edit) {
    if (!edit) {
      progressByRequest.clear();
    }
    if (!next.equals(recipe)) {
      recipe = next;
      generator = null;
      wanted = List.of();
    }
    notifier.notifyChanged();
  }

  /** Replaces the earlier requests. The most urgent comes first. */
  public void request(List<HoleRequest> orders) {
    wanted = List.copyOf(orders);
    if (progressByRequest.size() > MOST_KEPT) {
      progressByRequest.keySet().retainAll(wanted);
    }
    startNextStep();
  }

  /** The hole as far as it has come. It may lack its par, or be from before the last edit. */
  public Optional<GeneratedHole> latest(HoleRequest order) {
    return progressOf(order).flatMap(HoleProgress::made);
  }

  /** The hole with its par, under the present recipe. */
  public Optional<GeneratedHole> completed(HoleRequest order) {
    return progressOf(order).filter(this::isDone).flatMap(HoleProgress::made);
  }

  public Optional<NoHoleException> failure(HoleRequest order) {
    return progressOf(order).flatMap(HoleProgress::failure);
  }

  /**
   * The same as {@link #completed}, made on the spot if it cannot wait.
   *
   * @throws NoHoleException if the pieces cannot make it
   */
  public GeneratedHole completeNow(HoleRequest order) {
    while (!progressByRequest.containsKey(order) || !isDone(progressByRequest.get(order))) {
      progressByRequest.put(
          order, advance(generator(), order, Optional.ofNullable(progressByRequest.get(order))));
    }
    HoleProgress progress = progressByRequest.get(order);
    return progress.made().orElseThrow(() -> progress.failure().orElseThrow());
  }

  /** The pieces that the recipe can use; there must be one. */
  public PieceLibrary library() {
    notifier.trackRead();
    return generator().library();
  }

  private Optional<HoleProgress> progressOf(HoleRequest order) {
    notifier.trackRead();
    return Optional.ofNullable(progressByRequest.get(order));
  }

  private HoleGenerator generator() {
    if (generator == null) {
      generator = new HoleGenerator(recipe.orElseThrow());
    }
    return generator;
  }

  private boolean isDone(HoleProgress progress) {
    return progress.maker() == generator && progress.isComplete();
  }

  private Optional<HoleRequest> firstLacking(Predicate<HoleProgress> enough) {
    return wanted.stream()
        .filter(
            order ->
                !progressByRequest.containsKey(order) || !enough.test(progressByRequest.get(order)))
        .findFirst();
  }

  private void startNextStep() {
    Optional<HoleRequest> next =
        firstLacking(progress -> progress.maker() == generator)
            .or(() -> firstLacking(this::isDone));
    if (job.isBusy() || recipe.isEmpty() || next.isEmpty()) {
      return;
    }
    HoleGenerator maker = generator();
    Optional<HoleProgress> before = Optional.ofNullable(progressByRequest.get(next.get()));
    job.start(
        "Generating holes",
        monitor -> advance(maker, next.get(), before),
        progress -> stepFinished(next.get(), progress));
  }

  private void stepFinished(HoleRequest order, HoleProgress progress) {
    if (progress.maker() == generator
        && !(progressByRequest.containsKey(order) && isDone(progressByRequest.get(order)))) {
      progressByRequest.put(order, progress);
      notifier.notifyChanged();
    }
    startNextStep();
  }

  /** One step further. A hole that an edit has left as it was keeps its par. */
  private static HoleProgress advance(
      HoleGenerator maker, HoleRequest order, Optional<HoleProgress> before) {
    try {
      Optional<GeneratedHole> earlier = before.flatMap(HoleProgress::made);
      GeneratedHole made;
      if (before.filter(progress -> progress.maker() == maker).isPresent()) {
        made = maker.complete(earlier.orElseThrow().arrangement(), order.seed(), order.number());
      } else {
        PieceArrangement pieces =
            order.laid().orElseGet(() -> maker.arrange(order.seed(), order.number()));
        GeneratedHole bare = maker.completeWithoutPar(pieces, order.seed(), order.number());
        Hole hole =
            earlier
                .map(GeneratedHole::hole)
                .filter(old -> old.withPar(OptionalInt.empty()).equals(bare.hole()))
                .orElse(bare.hole());
        made = new GeneratedHole(pieces, bare.scattered(), hole);
      }
      return new HoleProgress(maker, Optional.of(made), Optional.empty());
    } catch (NoHoleException failure) {
      return new HoleProgress(maker, Optional.empty(), Optional.of(failure));
    }
  }
}

package dev.puttsmith.workbench.runs;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Arrangement;
import dev.puttsmith.game.pieces.Generated;
import dev.puttsmith.game.pieces.Generator;
import dev.puttsmith.game.pieces.Library;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.pieces.Recipe;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;

/**
 * Generates the requested holes, one at a time in the background: first all their maps, and then
 * their pars, which take longer. All calls are made on the UI thread, and what they return is observable.
 */
public final class Seedbed {
  private static final int MOST_KEPT = 200;

  /** How far a request has come, and under which generator. */
  private record Crop(
      Generator maker, Optional<Generated> made, Optional<NoHoleException> failure) {
    boolean ripe() {
      return made.map(generated -> generated.hole().par().isPresent()).orElse(true);
    }
  }

  private final Executor background;
  private final Executor foreground;
  private final Pulse pulse = new Pulse();
  private final Map<Sowing, Crop> crops = new HashMap<>();
  private Optional<Recipe> recipe = Optional.empty();
  private Generator generator;
  private List<Sowing> wanted = List.of();
  private boolean working;

  public Seedbed(Executor background, Executor foreground) {
    this.background = background;
    this.foreground = foreground;
  }

  /** Switches to a recipe. After an edit of the last one, its holes stay until the new ones come. */
  public void use(Optional<Recipe> next, boolean edit) {
    if (!edit) {
      crops.clear();
    }
    if (!next.equals(recipe)) {
      recipe = next;
      generator = null;
      wanted = List.of();
    }
    pulse.beat();
  }

  /** Replaces the earlier requests. The most urgent comes first. */
  public void want(List<Sowing> orders) {
    wanted = List.copyOf(orders);
    if (crops.size() > MOST_KEPT) {
      crops.keySet().retainAll(wanted);
    }
    work();
  }

  /** The hole as far as it has come. It may lack its par, or be from before the last edit. */
  public Optional<Generated> latest(Sowing order) {
    return crop(order).flatMap(Crop::made);
  }

  /** The hole with its par, under the present recipe. */
  public Optional<Generated> ripe(Sowing order) {
    return crop(order).filter(this::isDone).flatMap(Crop::made);
  }

  public Optional<NoHoleException> failure(Sowing order) {
    return crop(order).flatMap(Crop::failure);
  }

  /**
   * The same as {@link #ripe}, made on the spot if it cannot wait.
   *
   * @throws NoHoleException if the pieces cannot make it
   */
  public Generated now(Sowing order) {
    while (!crops.containsKey(order) || !isDone(crops.get(order))) {
      crops.put(order, grow(generator(), order, Optional.ofNullable(crops.get(order))));
    }
    Crop crop = crops.get(order);
    return crop.made().orElseThrow(() -> crop.failure().orElseThrow());
  }

  /** The pieces that the recipe can use; there must be one. */
  public Library library() {
    pulse.feel();
    return generator().library();
  }

  private Optional<Crop> crop(Sowing order) {
    pulse.feel();
    return Optional.ofNullable(crops.get(order));
  }

  private Generator generator() {
    if (generator == null) {
      generator = new Generator(recipe.orElseThrow());
    }
    return generator;
  }

  private boolean isDone(Crop crop) {
    return crop.maker() == generator && crop.ripe();
  }

  private Optional<Sowing> firstLacking(Predicate<Crop> enough) {
    return wanted.stream()
        .filter(order -> !crops.containsKey(order) || !enough.test(crops.get(order)))
        .findFirst();
  }

  private void work() {
    Optional<Sowing> next =
        firstLacking(crop -> crop.maker() == generator).or(() -> firstLacking(this::isDone));
    if (working || recipe.isEmpty() || next.isEmpty()) {
      return;
    }
    working = true;
    Generator maker = generator();
    Optional<Crop> before = Optional.ofNullable(crops.get(next.get()));
    CompletableFuture<Crop> job =
        CompletableFuture.supplyAsync(() -> grow(maker, next.get(), before), background);
    job.whenComplete((crop, failure) -> foreground.execute(() -> reap(next.get(), job)));
  }

  private void reap(Sowing order, CompletableFuture<Crop> job) {
    working = false;
    Crop crop = job.join();
    if (crop.maker() == generator && !(crops.containsKey(order) && isDone(crops.get(order)))) {
      crops.put(order, crop);
      pulse.beat();
    }
    work();
  }

  /** One step further. A hole that an edit has left as it was keeps its par. */
  private static Crop grow(Generator maker, Sowing order, Optional<Crop> before) {
    try {
      Optional<Generated> earlier = before.flatMap(Crop::made);
      Generated made;
      if (before.filter(crop -> crop.maker() == maker).isPresent()) {
        made = maker.complete(earlier.orElseThrow().arrangement(), order.seed(), order.number());
      } else {
        Arrangement pieces =
            order.laid().orElseGet(() -> maker.arrange(order.seed(), order.number()));
        Generated bare = maker.furnish(pieces, order.seed(), order.number());
        Hole hole =
            earlier
                .map(Generated::hole)
                .filter(old -> old.withPar(OptionalInt.empty()).equals(bare.hole()))
                .orElse(bare.hole());
        made = new Generated(pieces, bare.scattered(), hole);
      }
      return new Crop(maker, Optional.of(made), Optional.empty());
    } catch (NoHoleException failure) {
      return new Crop(maker, Optional.empty(), Optional.of(failure));
    }
  }
}

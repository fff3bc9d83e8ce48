package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.session.HoleId;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Builds preview scenes in the background. Each request replaces the one before. */
final class Stagehand {
  private final Executor background;
  private final Executor foreground;
  private final Consumer<Optional<Stage>> show;
  private Optional<Stage> shown = Optional.empty();
  private Optional<CompletableFuture<Stage>> order = Optional.empty();
  private HoleId ordered;

  /** All calls, and those to {@code show}, are made in the foreground. */
  Stagehand(Executor background, Executor foreground, Consumer<Optional<Stage>> show) {
    this.background = background;
    this.foreground = foreground;
    this.show = show;
  }

  void order(HoleId id, Hole hole, boolean playable) {
    cancel();
    Optional<Stage> reused = shown.flatMap(stage -> stage.reusedFor(id, hole, playable));
    if (reused.isPresent()) {
      deliver(reused);
      return;
    }
    start(id, () -> Stage.build(id, hole, playable));
  }

  void order(HoleId id, Course course) {
    cancel();
    start(id, () -> Stage.build(id, course));
  }

  private void start(HoleId id, Supplier<Stage> builder) {
    CompletableFuture<Stage> build = CompletableFuture.supplyAsync(builder, background);
    order = Optional.of(build);
    ordered = id;
    build.whenCompleteAsync(
        (stage, failure) -> order.filter(build::equals).ifPresent(current -> finish()), foreground);
  }

  /** Whether the stage on show is of another hole than the one that is being built. */
  boolean isChangingHoles() {
    return order.isPresent() && shown.map(Stage::id).filter(ordered::equals).isEmpty();
  }

  void clear() {
    cancel();
    deliver(Optional.empty());
  }

  /** Waits for the order in hand, so that what the user does next is done to the latest hole. */
  void finish() {
    Optional<CompletableFuture<Stage>> awaited = order;
    order = Optional.empty();
    awaited.ifPresent(build -> deliver(Optional.of(build.join())));
  }

  void cancel() {
    Optional<CompletableFuture<Stage>> dropped = order;
    order = Optional.empty();
    dropped.ifPresent(build -> build.cancel(false));
  }

  private void deliver(Optional<Stage> stage) {
    shown = stage;
    show.accept(stage);
  }
}

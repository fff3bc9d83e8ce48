package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.HoleId;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Builds preview scenes in the background. Each request replaces the one before. */
final class PreviewSceneBuilder {
  private final Executor background;
  private final Executor foreground;
  private final Consumer<Optional<PreviewScene>> show;
  private Optional<PreviewScene> shown = Optional.empty();
  private Optional<CompletableFuture<PreviewScene>> pending = Optional.empty();
  private HoleId requestedId;

  /** All calls, and those to {@code show}, are made in the foreground. */
  PreviewSceneBuilder(
      Executor background, Executor foreground, Consumer<Optional<PreviewScene>> show) {
    this.background = background;
    this.foreground = foreground;
    this.show = show;
  }

  void request(HoleId id, Hole hole, boolean playable) {
    cancel();
    Optional<PreviewScene> reused =
        shown.flatMap(previewScene -> previewScene.reusedFor(id, hole, playable));
    if (reused.isPresent()) {
      deliver(reused);
      return;
    }
    Optional<PreviewScene> earlier = shown;
    start(id, () -> PreviewScene.build(id, hole, playable, earlier));
  }

  void request(HoleId id, Course course) {
    cancel();
    start(id, () -> PreviewScene.build(id, course));
  }

  private void start(HoleId id, Supplier<PreviewScene> builder) {
    CompletableFuture<PreviewScene> build = CompletableFuture.supplyAsync(builder, background);
    pending = Optional.of(build);
    requestedId = id;
    build.whenCompleteAsync(
        (previewScene, failure) ->
            pending.filter(build::equals).ifPresent(current -> awaitPending()),
        foreground);
  }

  /** Whether the scene on show is of another hole than the one that is being built. */
  boolean isChangingHoles() {
    return pending.isPresent() && shown.map(PreviewScene::id).filter(requestedId::equals).isEmpty();
  }

  void clear() {
    cancel();
    deliver(Optional.empty());
  }

  /** Waits for the pending request, so that what the user does next is done to the latest hole. */
  void awaitPending() {
    Optional<CompletableFuture<PreviewScene>> awaited = pending;
    pending = Optional.empty();
    awaited.ifPresent(build -> deliver(Optional.of(build.join())));
  }

  void cancel() {
    Optional<CompletableFuture<PreviewScene>> dropped = pending;
    pending = Optional.empty();
    dropped.ifPresent(build -> build.cancel(false));
  }

  private void deliver(Optional<PreviewScene> scene) {
    shown = scene;
    show.accept(scene);
  }
}

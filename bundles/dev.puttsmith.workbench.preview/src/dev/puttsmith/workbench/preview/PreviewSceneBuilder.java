package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.databinding.observable.Realm;

/** Builds preview scenes in the background. Each request replaces the one before. */
final class PreviewSceneBuilder {
  private final JobSlot job;
  private final Consumer<Optional<PreviewScene>> show;
  private Optional<PreviewScene> shown = Optional.empty();

  private HoleId requestedId;

  /** All calls, and those to {@code show}, are made on the UI thread. */
  PreviewSceneBuilder(Realm ui, Consumer<Optional<PreviewScene>> show) {
    job = new JobSlot(ui);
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
    start(id, () -> PreviewScene.build(id, course));
  }

  private void start(HoleId id, Supplier<PreviewScene> builder) {
    requestedId = id;
    job.start(
        "Building the preview", progress -> builder.get(), scene -> deliver(Optional.of(scene)));
  }

  /** Whether the scene on show is of another hole than the one that is being built. */
  boolean isChangingHoles() {
    return job.isBusy() && shown.map(PreviewScene::id).filter(requestedId::equals).isEmpty();
  }

  void clear() {
    cancel();
    deliver(Optional.empty());
  }

  /** Waits for the pending request, so that what the user does next is done to the latest hole. */
  void awaitPending() {
    job.await();
  }

  void cancel() {
    job.cancel();
  }

  private void deliver(Optional<PreviewScene> scene) {
    shown = scene;
    show.accept(scene);
  }
}

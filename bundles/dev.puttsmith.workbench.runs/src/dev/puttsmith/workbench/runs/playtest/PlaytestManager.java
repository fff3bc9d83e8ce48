package dev.puttsmith.workbench.runs.playtest;

import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.preview.TransientPreviewManager;
import dev.puttsmith.workbench.runs.ChosenRun;
import dev.puttsmith.workbench.runs.HoleGenerationQueue;
import dev.puttsmith.workbench.runs.RunSnapshot;
import dev.puttsmith.workbench.widgets.PlayablePart;
import dev.puttsmith.workbench.widgets.UiBinding;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.swt.widgets.Shell;

/**
 * Keeps the one test-play, also while the preview shows something else, and ties it to the window.
 */
@Creatable
@Singleton
public final class PlaytestManager {
  @Inject private ChosenRun chosen;
  @Inject private TransientPreviewManager transientPreviews;
  @Inject private StatusNotices notices;
  @Inject private MApplication application;

  private Optional<Playtest> test = Optional.empty();

  /** Goes on where the test-play was left, or else to the loadout. */
  void resume() {
    ready().ifPresent(this::present);
  }

  void startAgain() {
    ready()
        .ifPresent(
            ready -> {
              ready.end();
              present(ready);
            });
  }

  void askForJump() {
    ready()
        .ifPresent(
            ready ->
                PlaytestJumpDialog.ask(shell(), ready.runSnapshot(), offerFor(ready))
                    .ifPresent(
                        jump -> {
                          ready.jump(jump);
                          present(ready);
                        }));
  }

  /** The test-play, if it is on in the preview and has set out. */
  Optional<Playtest> underWay() {
    return test.filter(on -> transientPreviews.current().equals(test) && on.runState().isPresent());
  }

  void inspect() {
    underWay()
        .ifPresent(
            on -> {
              on.inspect();
              present(on);
            });
  }

  /** As the journey stands, or else the hole and the seed that the Seeds part is on. */
  private PlaytestJump offerFor(Playtest ready) {
    int most = ready.runSnapshot().run().dials().count(RunDials.HEALTH);
    return ready
        .runState()
        .map(
            on ->
                new PlaytestJump(
                    on.seed(),
                    on.number(),
                    on.loadout(),
                    on.isOver() ? on.mostHealth() : on.health()))
        .orElseGet(
            () ->
                new PlaytestJump(
                    chosen.seed(),
                    chosen.number(),
                    ready.loadoutChoice().loadoutIn(ready.career()),
                    most));
  }

  private void present(Playtest ready) {
    transientPreviews.show(ready);
    PlayablePart.focusIn(application);
  }

  private Optional<Playtest> ready() {
    Optional<RunSnapshot> edition = chosen.runSnapshot();
    chosen
        .whyUnusable()
        .map(
            words ->
                edition.isEmpty() ? words : "The run has an error, so it is played as last read")
        .ifPresentOrElse(words -> notices.post(Severity.WARNING, words), notices::clear);
    if (test.isEmpty()) {
      test = edition.map(this::create);
    }
    edition.ifPresent(sound -> test.get().follow(sound));
    return test.filter(any -> edition.isPresent());
  }

  private Playtest create(RunSnapshot runSnapshot) {
    HoleGenerationQueue holeQueue = new HoleGenerationQueue(Realm.getDefault());
    Playtest created =
        new Playtest(chosen, runSnapshot, holeQueue, transientPreviews::dismiss, this::askForJump);
    UiBinding.bind(shell(), chosen::runSnapshot, next -> next.ifPresent(created::follow));
    UiBinding.bind(
        shell(),
        () ->
            transientPreviews
                .current()
                .filter(created::equals)
                .map(any -> created.neededHoles())
                .orElse(List.of()),
        holeQueue::request);
    return created;
  }

  private Shell shell() {
    return (Shell) application.getChildren().get(0).getWidget();
  }
}

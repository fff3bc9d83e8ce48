package dev.puttsmith.workbench.testplay;

import dev.puttsmith.game.Severity;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.workbench.preview.FocusPreview;
import dev.puttsmith.workbench.preview.Guests;
import dev.puttsmith.workbench.runs.ChosenRun;
import dev.puttsmith.workbench.runs.Edition;
import dev.puttsmith.workbench.runs.Seedbed;
import dev.puttsmith.workbench.session.Background;
import dev.puttsmith.workbench.session.Watch;
import dev.puttsmith.workbench.window.Notices;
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
public final class Playtests {
  @Inject private ChosenRun chosen;
  @Inject private Guests guests;
  @Inject private Notices notices;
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
                JumpDialog.ask(shell(), ready.edition(), offerFor(ready))
                    .ifPresent(
                        jump -> {
                          ready.jump(jump);
                          present(ready);
                        }));
  }

  /** The test-play, if it is on in the preview and has set out. */
  Optional<Playtest> underWay() {
    return test.filter(on -> guests.current().equals(test) && on.journey().isPresent());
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
  private Jump offerFor(Playtest ready) {
    int most = ready.edition().run().dials().count(Run.HEALTH);
    return ready
        .journey()
        .map(
            on ->
                new Jump(
                    on.seed(),
                    on.number(),
                    on.loadout(),
                    on.isOver() ? on.mostHealth() : on.health()))
        .orElseGet(
            () ->
                new Jump(
                    chosen.seed(),
                    chosen.number(),
                    ready.outfit().loadoutIn(ready.career()),
                    most));
  }

  private void present(Playtest ready) {
    guests.invite(ready);
    FocusPreview.in(application);
  }

  private Optional<Playtest> ready() {
    Optional<Edition> edition = chosen.edition();
    chosen
        .hindrance()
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

  private Playtest create(Edition edition) {
    Seedbed bed = new Seedbed(Background.worker("Test-play"), Realm.getDefault()::asyncExec);
    Playtest created = new Playtest(chosen, edition, bed, guests::dismiss, this::askForJump);
    Watch.on(shell(), chosen::edition, next -> next.ifPresent(created::follow));
    Watch.on(
        shell(),
        () ->
            guests.current().filter(created::equals).map(any -> created.needs()).orElse(List.of()),
        bed::want);
    return created;
  }

  private Shell shell() {
    return (Shell) application.getChildren().get(0).getWidget();
  }
}

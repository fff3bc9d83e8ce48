package dev.puttsmith.workbench.runs.playtest;

import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.pieces.GeneratedHole;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.runs.Career;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.RunState;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.core.preview.HudRunStatus;
import dev.puttsmith.workbench.core.preview.PreviewContent;
import dev.puttsmith.workbench.core.preview.RunScorekeeper;
import dev.puttsmith.workbench.core.preview.TransientPreview;
import dev.puttsmith.workbench.runs.ChangeNotifier;
import dev.puttsmith.workbench.runs.ChosenRun;
import dev.puttsmith.workbench.runs.HoleGenerationQueue;
import dev.puttsmith.workbench.runs.HoleRequest;
import dev.puttsmith.workbench.runs.RunSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A designer's play of the chosen run, from the loadout to the results. It follows edits by saving
 * the run's state and loading that under the new rules. What the preview reads of it is observable.
 */
final class Playtest implements TransientPreview, RunScorekeeper {
  private final ChosenRun chosen;
  private final HoleGenerationQueue holeQueue;
  private final PlaytestCards cards;
  private final ChangeNotifier notifier = new ChangeNotifier();
  private final List<String> messages = new ArrayList<>();
  private RunSnapshot runSnapshot;
  private Career career;
  private LoadoutChoice loadoutChoice = LoadoutChoice.STANDARD;
  private Optional<RunState> state = Optional.empty();

  /** Counts the starts, so that the preview takes a hole that is played again for a new one. */
  private int starts;

  private Optional<PreviewContent> lastContent = Optional.empty();

  /** It leaves by one action, and asks for a jump by the other. */
  Playtest(
      ChosenRun chosen,
      RunSnapshot runSnapshot,
      HoleGenerationQueue holeQueue,
      Runnable leave,
      Runnable askForJump) {
    this.chosen = chosen;
    this.holeQueue = holeQueue;
    this.runSnapshot = runSnapshot;
    career = new Career(runSnapshot.rulebook());
    holeQueue.use(Optional.of(runSnapshot.run().recipe()), false);
    cards = new PlaytestCards(this, chosen, leave, askForJump);
  }

  RunSnapshot runSnapshot() {
    return runSnapshot;
  }

  Career career() {
    return career;
  }

  LoadoutChoice loadoutChoice() {
    return loadoutChoice;
  }

  void setLoadoutChoice(LoadoutChoice next) {
    loadoutChoice = next;
  }

  Optional<RunState> runState() {
    return state;
  }

  /** Another run, or an edit that the run cannot be read under, leads back to the loadout. */
  void follow(RunSnapshot next) {
    if (!next.equals(runSnapshot)) {
      boolean edit = next.isOfSameRunAs(runSnapshot);
      runSnapshot = next;
      holeQueue.use(Optional.of(next.run().recipe()), edit);
      career = Career.restore(next.rulebook(), DataReader.of(career.save()));
      state = state.filter(any -> edit).flatMap(this::restored);
      notifier.notifyChanged();
    }
  }

  /** From the first tee, with the chosen golfer and club. */
  void start() {
    begin(loadoutChoice.loadoutIn(career), chosen.seed());
  }

  void jump(PlaytestJump jump) {
    begin(jump.loadout(), jump.seed()).jumpTo(jump.hole(), jump.health());
  }

  /** Back to the loadout. */
  void end() {
    state = Optional.empty();
    changed();
  }

  /** Takes a step of the run. */
  void step(Consumer<RunState> step) {
    step.accept(state.orElseThrow());
    changed();
  }

  void inspect() {
    cards.inspect(0);
  }

  /** The holes to have made: the one on show, and the next. */
  List<HoleRequest> neededHoles() {
    notifier.trackRead();
    int next = Math.min(number() + 1, runSnapshot.run().holes());
    return List.of(requestFor(number()), requestFor(next));
  }

  @Override
  public PreviewContent content() {
    notifier.trackRead();
    HoleRequest request = requestFor(number());
    Optional<NoHoleException> failure = holeQueue.failure(request);
    if (failure.isPresent()) {
      return new PreviewContent.Placeholder(failure.get().getMessage());
    }
    String name = state.isPresent() ? "hole " + number() + " of go " + starts : "loadout";
    HoleId id = new HoleId(runSnapshot.file(), name);
    // Behind a card that is not about the hole, any will do; it need not wait for its par.
    Optional<Hole> hole =
        state.filter(on -> on.encounter().isEmpty()).isPresent()
            ? holeQueue.completed(request).map(made -> state.get().hole())
            : holeQueue.latest(request).map(GeneratedHole::hole);
    String title = "Hole " + number() + " of " + runSnapshot.run().holes();
    lastContent =
        hole.<PreviewContent>map(
                ready ->
                    new PreviewContent.SingleHole(
                        id, ready.withTitle(title).withHint(ready.title()), true))
            .or(
                () ->
                    lastContent.filter(
                        last ->
                            last instanceof PreviewContent.SingleHole on && on.id().equals(id)));
    return lastContent.orElse(
        new PreviewContent.Placeholder("Making hole " + request.number() + "…"));
  }

  @Override
  public Optional<RunScorekeeper> scorekeeper() {
    return Optional.of(this);
  }

  @Override
  public List<Stroke> strokes() {
    return state
        .filter(on -> on.encounter().isEmpty())
        .map(on -> on.round().played())
        .orElse(List.of());
  }

  @Override
  public void played(Stroke stroke) {
    try {
      state
          .filter(on -> on.phase() == RunState.Phase.PUTTING)
          .map(on -> on.play(stroke))
          .filter(putt -> putt.healed() > 0 && card().isEmpty())
          .ifPresent(putt -> messages.add("+" + putt.healed() + " health"));
    } catch (NoHoleException gone) {
      // An edit took the hole from under the rolling ball. The next content says so.
      messages.clear();
    }
    changed();
  }

  @Override
  public List<String> takeMessages() {
    state.ifPresent(on -> messages.addAll(on.takeMessages()));
    List<String> taken = List.copyOf(messages);
    messages.clear();
    return taken;
  }

  @Override
  public double guideShare() {
    return state.map(on -> on.effects().get(EffectsDials.GUIDE)).orElse(1.0);
  }

  @Override
  public Optional<HudRunStatus> status() {
    return state.map(cards::statusOf);
  }

  @Override
  public Optional<HudCard> card() {
    return cards.card();
  }

  private int number() {
    return state.map(RunState::number).orElse(1);
  }

  /** An encounter has no hole, so the last one before it stands behind its card. */
  private HoleRequest requestFor(int place) {
    int number = place;
    while (number > 1 && runSnapshot.run().encounterAt(number).isPresent()) {
      number--;
    }
    return new HoleRequest(state.map(RunState::seed).orElseGet(chosen::seed), number);
  }

  private RunState begin(Loadout loadout, int seed) {
    starts++;
    state = Optional.of(RunState.start(career, this::holeOf, runSnapshot.run(), loadout, seed));
    changed();
    return state.get();
  }

  private void changed() {
    cards.runAdvanced();
    notifier.notifyChanged();
  }

  private Optional<RunState> restored(RunState before) {
    try {
      return Optional.of(RunState.restore(career, this::holeOf, DataReader.of(before.save())));
    } catch (BadDataException gone) {
      return Optional.empty();
    }
  }

  private Hole holeOf(Run run, int seed, int number) {
    return holeQueue.completeNow(new HoleRequest(seed, number)).hole();
  }
}

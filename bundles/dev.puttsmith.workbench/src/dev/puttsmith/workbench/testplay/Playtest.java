package dev.puttsmith.workbench.testplay;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.pieces.Generated;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.runs.Career;
import dev.puttsmith.game.runs.Effects;
import dev.puttsmith.game.runs.Journey;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.workbench.preview.Bill;
import dev.puttsmith.workbench.preview.Card;
import dev.puttsmith.workbench.preview.Guest;
import dev.puttsmith.workbench.preview.Referee;
import dev.puttsmith.workbench.preview.Status;
import dev.puttsmith.workbench.runs.ChosenRun;
import dev.puttsmith.workbench.runs.Edition;
import dev.puttsmith.workbench.runs.Pulse;
import dev.puttsmith.workbench.runs.Seedbed;
import dev.puttsmith.workbench.runs.Sowing;
import dev.puttsmith.workbench.session.HoleId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A designer's play of the chosen run, from the loadout to the results. It follows edits by saving the run's state and loading that under the new rules. What the preview reads of it is observable. */
final class Playtest implements Guest, Referee {
  private final ChosenRun chosen;
  private final Seedbed bed;
  private final Screens screens;
  private final Pulse pulse = new Pulse();
  private final List<String> news = new ArrayList<>();
  private Edition edition;
  private Career career;
  private Outfit outfit = Outfit.STANDARD;
  private Optional<Journey> journey = Optional.empty();

  /** Counts the starts, so that the preview takes a hole that is played again for a new one. */
  private int starts;

  private Optional<Bill> lastBill = Optional.empty();

  /** It leaves by one action, and asks for a jump by the other. */
  Playtest(ChosenRun chosen, Edition edition, Seedbed bed, Runnable leave, Runnable askForJump) {
    this.chosen = chosen;
    this.bed = bed;
    this.edition = edition;
    career = new Career(edition.rulebook());
    bed.use(Optional.of(edition.run().recipe()), false);
    screens = new Screens(this, chosen, leave, askForJump);
  }

  Edition edition() {
    return edition;
  }

  Career career() {
    return career;
  }

  Outfit outfit() {
    return outfit;
  }

  void wear(Outfit next) {
    outfit = next;
  }

  Optional<Journey> journey() {
    return journey;
  }

  /** Another run, or an edit that the journey cannot be read under, leads back to the loadout. */
  void follow(Edition next) {
    if (!next.equals(edition)) {
      boolean edit = next.isOfSameRunAs(edition);
      edition = next;
      bed.use(Optional.of(next.run().recipe()), edit);
      career = Career.restore(next.rulebook(), Data.of(career.save()));
      journey = journey.filter(any -> edit).flatMap(this::restored);
      pulse.beat();
    }
  }

  /** From the first tee, with the outfit's golfer and club. */
  void start() {
    begin(outfit.loadoutIn(career), chosen.seed());
  }

  void jump(Jump jump) {
    begin(jump.loadout(), jump.seed()).jumpTo(jump.hole(), jump.health());
  }

  /** Back to the loadout. */
  void end() {
    journey = Optional.empty();
    changed();
  }

  /** Takes a step of the journey. */
  void step(Consumer<Journey> step) {
    step.accept(journey.orElseThrow());
    changed();
  }

  void inspect() {
    screens.inspect(0);
  }

  /** The holes to have made: the one on show, and the next. */
  List<Sowing> needs() {
    pulse.feel();
    int next = Math.min(number() + 1, edition.run().holes());
    return List.of(sowingFor(number()), sowingFor(next));
  }

  @Override
  public Bill bill() {
    pulse.feel();
    Sowing order = sowingFor(number());
    Optional<NoHoleException> failure = bed.failure(order);
    if (failure.isPresent()) {
      return new Bill.Excuse(failure.get().getMessage());
    }
    String name = journey.isPresent() ? "hole " + number() + " of go " + starts : "loadout";
    HoleId id = new HoleId(edition.file(), name);
    // Behind a card that is not about the hole, any will do; it need not wait for its par.
    Optional<Hole> hole =
        journey.filter(on -> on.encounter().isEmpty()).isPresent()
            ? bed.ripe(order).map(made -> journey.get().hole())
            : bed.latest(order).map(Generated::hole);
    String title = "Hole " + number() + " of " + edition.run().holes();
    lastBill =
        hole.<Bill>map(
                ready -> new Bill.Feature(id, ready.withTitle(title).withHint(ready.title()), true))
            .or(
                () ->
                    lastBill.filter(last -> last instanceof Bill.Feature on && on.id().equals(id)));
    return lastBill.orElse(new Bill.Excuse("Making hole " + order.number() + "…"));
  }

  @Override
  public Optional<Referee> referee() {
    return Optional.of(this);
  }

  @Override
  public List<Stroke> strokes() {
    return journey
        .filter(on -> on.encounter().isEmpty())
        .map(on -> on.round().played())
        .orElse(List.of());
  }

  @Override
  public void played(Stroke stroke) {
    try {
      journey
          .filter(on -> on.phase() == Journey.Phase.PUTTING)
          .map(on -> on.play(stroke))
          .filter(putt -> putt.healed() > 0 && card().isEmpty())
          .ifPresent(putt -> news.add("+" + putt.healed() + " health"));
    } catch (NoHoleException gone) {
      // An edit took the hole from under the rolling ball. The next bill says so.
      news.clear();
    }
    changed();
  }

  @Override
  public List<String> takeNews() {
    journey.ifPresent(on -> news.addAll(on.takeNews()));
    List<String> taken = List.copyOf(news);
    news.clear();
    return taken;
  }

  @Override
  public double guide() {
    return journey.map(on -> on.effects().get(Effects.GUIDE)).orElse(1.0);
  }

  @Override
  public Optional<Status> status() {
    return journey.map(screens::statusOf);
  }

  @Override
  public Optional<Card> card() {
    return screens.card();
  }

  private int number() {
    return journey.map(Journey::number).orElse(1);
  }

  /** An encounter has no hole, so the last one before it stands behind its card. */
  private Sowing sowingFor(int place) {
    int number = place;
    while (number > 1 && edition.run().encounterAt(number).isPresent()) {
      number--;
    }
    return new Sowing(journey.map(Journey::seed).orElseGet(chosen::seed), number);
  }

  private Journey begin(Loadout loadout, int seed) {
    starts++;
    journey = Optional.of(Journey.start(career, this::holeOf, edition.run(), loadout, seed));
    changed();
    return journey.get();
  }

  private void changed() {
    screens.turn();
    pulse.beat();
  }

  private Optional<Journey> restored(Journey before) {
    try {
      return Optional.of(Journey.restore(career, this::holeOf, Data.of(before.save())));
    } catch (BadDataException gone) {
      return Optional.empty();
    }
  }

  private Hole holeOf(Run run, int seed, int number) {
    return bed.now(new Sowing(seed, number)).hole();
  }
}

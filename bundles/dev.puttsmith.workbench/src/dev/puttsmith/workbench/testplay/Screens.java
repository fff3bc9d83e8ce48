package dev.puttsmith.workbench.testplay;

import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Held;
import dev.puttsmith.game.runs.Journey;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Offer;
import dev.puttsmith.game.runs.Result;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.Spin;
import dev.puttsmith.game.runs.Summary;
import dev.puttsmith.workbench.preview.Card;
import dev.puttsmith.workbench.preview.Card.Button;
import dev.puttsmith.workbench.preview.Card.Choice;
import dev.puttsmith.workbench.preview.Card.Tone;
import dev.puttsmith.workbench.preview.Status;
import dev.puttsmith.workbench.runs.ChosenRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The card for each phase of a test-play. */
final class Screens {
  private final Playtest test;
  private final ChosenRun chosen;
  private final Button leave;
  private final Button jump;
  private OptionalInt inspected = OptionalInt.empty();
  private boolean summaryRead;

  Screens(Playtest test, ChosenRun chosen, Runnable leave, Runnable askForJump) {
    this.test = test;
    this.chosen = chosen;
    this.leave = new Button("Close", Tone.PLAIN, leave);
    jump = new Button("Jump…", Tone.PLAIN, askForJump);
  }

  /** The journey has moved on. */
  void turn() {
    inspected = OptionalInt.empty();
    summaryRead = false;
  }

  /** Opens the details of something that the player holds. */
  void inspect(int place) {
    inspected = OptionalInt.of(place);
  }

  Status statusOf(Journey journey) {
    List<Held> held = journey.held();
    List<Button> badges =
        IntStream.range(0, held.size())
            .mapToObj(
                place -> {
                  Artifact artifact = held.get(place).artifact();
                  return new Button(
                      artifact.title(),
                      artifact.bad() ? Tone.BAD : Tone.GOOD,
                      () -> inspect(place));
                })
            .toList();
    return new Status(journey.health(), journey.mostHealth(), badges);
  }

  Optional<Card> card() {
    if (test.journey().isEmpty()) {
      return Optional.of(loadout());
    }
    Journey journey = test.journey().get();
    if (inspected.isPresent()) {
      return Optional.of(bag(journey, inspected.getAsInt()));
    }
    return switch (journey.phase()) {
      case PUTTING -> Optional.empty();
      case ENCOUNTER -> journey.encounter().map(this::encounter);
      case WHEEL ->
          Optional.of(summaryRead ? offers(journey) : summary(journey.summary().orElseThrow()));
      case SPUN -> journey.spun().map(this::spin);
      case WON, FAILED -> Optional.of(results(journey.result()));
    };
  }

  private Card loadout() {
    Run run = test.edition().run();
    Outfit outfit = test.outfit();
    Loadout worn = outfit.loadoutIn(test.career());
    List<Choice> choices = new ArrayList<>();
    choices.add(new Choice(run.title(), String.join(" · ", run.lines()), this::turnRun));
    worn.golfer()
        .ifPresent(
            gear ->
                choices.add(gear(gear, way -> new Outfit(outfit.golfer() + way, outfit.club()))));
    worn.club()
        .ifPresent(
            gear ->
                choices.add(gear(gear, way -> new Outfit(outfit.golfer(), outfit.club() + way))));
    choices.add(
        new Choice("Seed " + chosen.seed(), "", way -> chosen.chooseSeed(chosen.seed() + way)));
    return Card.of("Loadout", "", List.of(new Button("Start", Tone.GOOD, test::start), jump, leave))
        .withChoices(choices);
  }

  private void turnRun(int way) {
    List<RunSource> all = chosen.all();
    chosen
        .source()
        .ifPresent(
            now -> chosen.choose(all.get(Math.floorMod(all.indexOf(now) + way, all.size()))));
    chosen.edition().ifPresent(test::follow);
  }

  private Choice gear(Gear gear, IntFunction<Outfit> next) {
    String lock = test.career().lockOn(gear).map(goal -> " · To unlock: " + goal).orElse("");
    return new Choice(
        gear.title(), String.join(" · ", gear.lines()) + lock, way -> test.wear(next.apply(way)));
  }

  /** What is held, and after that the golfer and the club. */
  private Card bag(Journey journey, int place) {
    List<Card> pages = new ArrayList<>();
    List<Button> back =
        List.of(new Button("Back", Tone.PLAIN, () -> inspected = OptionalInt.empty()));
    for (Held held : journey.held()) {
      Artifact artifact = held.artifact();
      pages.add(Card.of(artifact.title(), paragraphs(artifact.description(), held.lines()), back));
    }
    Stream.concat(journey.loadout().golfer().stream(), journey.loadout().club().stream())
        .forEach(
            gear ->
                pages.add(
                    Card.of(gear.title(), paragraphs(gear.description(), gear.lines()), back)));
    if (pages.isEmpty()) {
      return Card.of("Empty Bag", "The wheel has given nothing yet.", back);
    }
    int page = Math.floorMod(place, pages.size());
    return pages
        .get(page)
        .withChoices(
            List.of(new Choice(page + 1 + " of " + pages.size(), "", way -> inspect(page + way))));
  }

  private Card encounter(Encounter boss) {
    String place = boss.rank() + " on hole " + test.journey().orElseThrow().number();
    return Card.of(
        boss.title(),
        paragraphs(place, List.of(boss.description(), boss.stakes())),
        List.of(
            new Button("Won", Tone.GOOD, () -> test.step(journey -> journey.settle(true))),
            new Button("Lost", Tone.BAD, () -> test.step(journey -> journey.settle(false)))));
  }

  private Card summary(Summary summary) {
    Button on = new Button("To the wheel", Tone.GOOD, () -> summaryRead = true);
    return Card.of(summary.headline(), summary.sentence(), List.of(on))
        .withFigures(summary.figures());
  }

  private Card offers(Journey journey) {
    return Card.of("The Wheel", "", journey.offers().stream().map(this::offer).toList());
  }

  private Button offer(Offer offer) {
    Tone tone =
        switch (offer.choice()) {
          case HEALTH -> Tone.GOOD;
          case ARTIFACT -> Tone.PLAIN;
          case CONSEQUENCE -> Tone.BAD;
        };
    return new Button(
        offer.choice().label(),
        offer.goodLine() + "\n" + offer.badLine(),
        tone,
        () -> test.step(journey -> journey.spin(offer.choice())));
  }

  private Card spin(Spin spin) {
    List<String> effects =
        spin.payout().things().stream().map(thing -> String.join(" · ", thing.lines())).toList();
    Button next = new Button("Next hole", Tone.GOOD, () -> test.step(Journey::next));
    return Card.of(
            spin.offer().choice().label(), paragraphs(spin.sentence(), effects), List.of(next))
        .withSpin(spin);
  }

  private Card results(Result result) {
    return Card.of(
            result.headline(),
            paragraphs(result.sentence(), result.rewards()),
            List.of(new Button("New run", Tone.GOOD, test::end), jump, leave))
        .withFigures(result.figures());
  }

  private static String paragraphs(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream())
        .filter(line -> !line.isBlank())
        .collect(Collectors.joining("\n"));
  }
}

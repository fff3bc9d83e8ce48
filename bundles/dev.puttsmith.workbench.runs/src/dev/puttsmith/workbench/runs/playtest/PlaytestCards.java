package dev.puttsmith.workbench.runs.playtest;

import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.FinishedRunSummary;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.HeldArtifact;
import dev.puttsmith.game.runs.HoleSummary;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.RunState;
import dev.puttsmith.game.runs.WheelOffer;
import dev.puttsmith.game.runs.WheelSpin;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.core.preview.HudCard.Button;
import dev.puttsmith.workbench.core.preview.HudCard.Choice;
import dev.puttsmith.workbench.core.preview.HudCard.Tone;
import dev.puttsmith.workbench.core.preview.HudRunStatus;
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
final class PlaytestCards {
  private final Playtest test;
  private final ChosenRun chosen;
  private final Button leave;
  private final Button jump;
  private OptionalInt inspected = OptionalInt.empty();
  private boolean summaryRead;

  PlaytestCards(Playtest test, ChosenRun chosen, Runnable leave, Runnable askForJump) {
    this.test = test;
    this.chosen = chosen;
    this.leave = new Button("Close", Tone.PLAIN, leave);
    jump = new Button("Jump…", Tone.PLAIN, askForJump);
  }

  /** The run has moved on. */
  void runAdvanced() {
    inspected = OptionalInt.empty();
    summaryRead = false;
  }

  /** Opens the details of something that the player holds. */
  void inspect(int place) {
    inspected = OptionalInt.of(place);
  }

  HudRunStatus statusOf(RunState runState) {
    List<HeldArtifact> held = runState.held();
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
    return new HudRunStatus(runState.health(), runState.mostHealth(), badges);
  }

  Optional<HudCard> card() {
    if (test.runState().isEmpty()) {
      return Optional.of(loadout());
    }
    RunState runState = test.runState().get();
    if (inspected.isPresent()) {
      return Optional.of(inventory(runState, inspected.getAsInt()));
    }
    return switch (runState.phase()) {
      case PUTTING -> Optional.empty();
      case ENCOUNTER -> runState.encounter().map(this::encounter);
      case WHEEL ->
          Optional.of(summaryRead ? offers(runState) : summary(runState.summary().orElseThrow()));
      case SPUN -> runState.spun().map(this::spin);
      case WON, FAILED -> Optional.of(results(runState.result()));
    };
  }

  private HudCard loadout() {
    Run run = test.runSnapshot().run();
    LoadoutChoice loadoutChoice = test.loadoutChoice();
    Loadout loadout = loadoutChoice.loadoutIn(test.career());
    List<Choice> choices = new ArrayList<>();
    choices.add(new Choice(run.title(), String.join(" · ", run.lines()), this::turnRun));
    loadout
        .golfer()
        .ifPresent(
            gear ->
                choices.add(
                    gear(
                        gear,
                        way ->
                            new LoadoutChoice(
                                loadoutChoice.golfer() + way, loadoutChoice.club()))));
    loadout
        .club()
        .ifPresent(
            gear ->
                choices.add(
                    gear(
                        gear,
                        way ->
                            new LoadoutChoice(
                                loadoutChoice.golfer(), loadoutChoice.club() + way))));
    choices.add(
        new Choice("Seed " + chosen.seed(), "", way -> chosen.chooseSeed(chosen.seed() + way)));
    return HudCard.of(
            "Loadout", "", List.of(new Button("Start", Tone.GOOD, test::start), jump, leave))
        .withChoices(choices);
  }

  private void turnRun(int way) {
    List<RunSource> all = chosen.all();
    chosen
        .source()
        .ifPresent(
            now -> chosen.choose(all.get(Math.floorMod(all.indexOf(now) + way, all.size()))));
    chosen.runSnapshot().ifPresent(test::follow);
  }

  private Choice gear(Gear gear, IntFunction<LoadoutChoice> next) {
    String lock =
        test.career().unlockRequirement(gear).map(goal -> " · To unlock: " + goal).orElse("");
    return new Choice(
        gear.title(),
        String.join(" · ", gear.lines()) + lock,
        way -> test.setLoadoutChoice(next.apply(way)));
  }

  /** What is held, and after that the golfer and the club. */
  private HudCard inventory(RunState runState, int place) {
    List<HudCard> pages = new ArrayList<>();
    List<Button> back =
        List.of(new Button("Back", Tone.PLAIN, () -> inspected = OptionalInt.empty()));
    for (HeldArtifact held : runState.held()) {
      Artifact artifact = held.artifact();
      pages.add(
          HudCard.of(artifact.title(), paragraphs(artifact.description(), held.lines()), back));
    }
    Stream.concat(runState.loadout().golfer().stream(), runState.loadout().club().stream())
        .forEach(
            gear ->
                pages.add(
                    HudCard.of(gear.title(), paragraphs(gear.description(), gear.lines()), back)));
    if (pages.isEmpty()) {
      return HudCard.of("Empty Bag", "The wheel has given nothing yet.", back);
    }
    int page = Math.floorMod(place, pages.size());
    return pages
        .get(page)
        .withChoices(
            List.of(new Choice(page + 1 + " of " + pages.size(), "", way -> inspect(page + way))));
  }

  private HudCard encounter(Encounter boss) {
    String place = boss.rank() + " on hole " + test.runState().orElseThrow().number();
    return HudCard.of(
        boss.title(),
        paragraphs(place, List.of(boss.description(), boss.stakes())),
        List.of(
            new Button(
                "Won",
                Tone.GOOD,
                () -> test.step(runState -> runState.finishEncounterAttempt(true))),
            new Button(
                "Lost",
                Tone.BAD,
                () -> test.step(runState -> runState.finishEncounterAttempt(false)))));
  }

  private HudCard summary(HoleSummary summary) {
    Button on = new Button("To the wheel", Tone.GOOD, () -> summaryRead = true);
    return HudCard.of(summary.headline(), summary.sentence(), List.of(on))
        .withFigures(summary.figures());
  }

  private HudCard offers(RunState runState) {
    return HudCard.of("The Wheel", "", runState.offers().stream().map(this::offer).toList());
  }

  private Button offer(WheelOffer offer) {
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
        () -> test.step(runState -> runState.spin(offer.choice())));
  }

  private HudCard spin(WheelSpin spin) {
    List<String> effects =
        spin.payout().things().stream().map(thing -> String.join(" · ", thing.lines())).toList();
    Button next = new Button("Next hole", Tone.GOOD, () -> test.step(RunState::next));
    return HudCard.of(
            spin.offer().choice().label(), paragraphs(spin.sentence(), effects), List.of(next))
        .withSpin(spin);
  }

  private HudCard results(FinishedRunSummary result) {
    return HudCard.of(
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

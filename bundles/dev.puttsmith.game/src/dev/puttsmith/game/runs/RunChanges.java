package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.data.DataReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what a saved run refers to in today's rulebook, and words each difference for a player. */
final class RunChanges {
  final List<String> lines = new ArrayList<>();

  private final Career career;

  RunChanges(Career career) {
    this.career = career;
  }

  /** Refuses a run that the game no longer has. */
  Run run(DataReader saved) {
    SavedReference was = SavedReference.restore(saved);
    Run run = career.runOf(was).orElse(null);
    if (run == null) {
      throw saved.refusal("names '" + was.name() + "', which is unknown");
    }
    if (!was.title().equals(was.isBare() ? run.name() : run.title())) {
      lines.add("Your run goes on as " + run.title() + ".");
    }
    for (Dial dial : RunDials.DIALS) {
      if (!was.isBare() && was.dials().get(dial) != run.dials().get(dial)) {
        String now = shown(dial, run.dials().get(dial));
        lines.add(
            dial.description()
                + ": now "
                + now
                + ", not "
                + shown(dial, was.dials().get(dial))
                + ".");
      }
    }
    return run;
  }

  /** A golfer or a club; if it is gone, the stand-in. */
  Optional<Gear> gear(DataReader saved, List<Gear> all, Optional<Gear> standIn) {
    if (saved.present().isEmpty()) {
      return Optional.empty();
    }
    String instead = standIn.isEmpty() ? "" : ", so you go on with " + standIn.get().title();
    Optional<Gear> gear = follow(saved, all, instead);
    return gear.isPresent() ? gear : standIn;
  }

  /** Empty if it is gone, and then the sentence that says so ends with the outcome. */
  Optional<Artifact> artifact(DataReader saved, String outcome) {
    return follow(saved, career.rulebook().artifacts(), outcome);
  }

  private <T extends RulebookEntry> Optional<T> follow(
      DataReader saved, List<T> all, String ifGone) {
    SavedReference was = SavedReference.restore(saved);
    Optional<T> found = was.findIn(all, career.knownNames());
    if (found.isEmpty()) {
      lines.add(was.title() + " is no longer in the game" + ifGone + ".");
    } else if (!was.isBare()) {
      String title = found.get().title();
      if (!was.title().equals(title)) {
        lines.add(was.title() + " is now called " + title + ".");
      }
      String effects = String.join(" · ", GearEffects.describe(found.get().dials()));
      if (!effects.equals(String.join(" · ", GearEffects.describe(was.dials())))) {
        lines.add(
            title
                + " now has "
                + (effects.isEmpty() ? "no effect" : "this effect: " + effects)
                + ".");
      }
    }
    return found;
  }

  private static String shown(Dial dial, double value) {
    return dial.kind() == Dial.Kind.RATIO ? NumberPhrases.percent(value) + "%" : "" + (int) value;
  }
}

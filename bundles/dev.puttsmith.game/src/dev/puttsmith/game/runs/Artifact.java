package dev.puttsmith.game.runs;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that the wheel gives, and that lasts.
 *
 * @param bad whether it is a consequence
 * @param dials of {@link #DIALS}
 */
public record Artifact(
    String name, String title, String description, boolean bad, Dials dials, Optional<Art> art)
    implements RulebookEntry {
  public static final Dial WEIGHT =
      new Dial("weight", Dial.Kind.NUMBER, 0, 1000, 1, "How often it comes up, against others");
  public static final Dial LASTS =
      new Dial("lasts", Dial.Kind.COUNT, 0, 99, 0, "For how many holes; 0 is the rest of the run");
  public static final List<Dial> DIALS =
      Stream.concat(Stream.of(WEIGHT, LASTS), GearEffects.ALL.stream()).toList();

  /** A line for each effect, and one for how long it lasts if that is limited. */
  public List<String> lines() {
    return lines(dials.count(LASTS), "Lasts ", "");
  }

  List<String> lines(int holes, String before, String after) {
    List<String> lines = GearEffects.describe(dials);
    if (holes > 0) {
      lines.add(before + NumberPhrases.count(holes, "hole") + after);
    }
    return lines;
  }
}

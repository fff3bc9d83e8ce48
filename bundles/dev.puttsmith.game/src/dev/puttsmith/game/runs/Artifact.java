package dev.puttsmith.game.runs;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.ArtifactDials;
import dev.puttsmith.game.Dials;
import java.util.List;
import java.util.Optional;

/**
 * Something that the wheel gives, and that lasts.
 *
 * @param bad whether it is a consequence
 * @param dials of {@link #DIALS}
 */
public record Artifact(
    String name, String title, String description, boolean bad, Dials dials, Optional<Art> art)
    implements RulebookEntry {

  /** A line for each effect, and one for how long it lasts if that is limited. */
  public List<String> lines() {
    return lines(dials.count(ArtifactDials.LASTS), "Lasts ", "");
  }

  List<String> lines(int holes, String before, String after) {
    List<String> lines = GearEffects.describe(dials);
    if (holes > 0) {
      lines.add(before + NumberPhrases.count(holes, "hole") + after);
    }
    return lines;
  }
}

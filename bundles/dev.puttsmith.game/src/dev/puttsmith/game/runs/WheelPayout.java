package dev.puttsmith.game.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What one side of the wheel gives.
 *
 * @param health negative when it takes some
 */
public record WheelPayout(int health, Optional<Artifact> artifact, Optional<Artifact> consequence) {
  /** The artifact and the consequence, as far as it has them. */
  public List<Artifact> things() {
    List<Artifact> things = new ArrayList<>();
    artifact.ifPresent(things::add);
    consequence.ifPresent(things::add);
    return things;
  }

  /** Such as "Big Cup, +3 health". */
  public String label() {
    List<String> parts = new ArrayList<>();
    things().forEach(thing -> parts.add(thing.title()));
    if (health != 0) {
      parts.add(NumberPhrases.signed(health) + " health");
    }
    return parts.isEmpty() ? "No change" : String.join(", ", parts);
  }
}

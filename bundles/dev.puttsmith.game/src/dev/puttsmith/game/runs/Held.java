package dev.puttsmith.game.runs;

import java.util.List;

/**
 * An artifact or a consequence that a player has.
 *
 * @param holesLeft 0 when it lasts for the rest of the run
 */
public record Held(Artifact artifact, int holesLeft) {
  static Held fresh(Artifact artifact) {
    return new Held(artifact, artifact.dials().count(Artifact.LASTS));
  }

  /** A line for each effect, and one for the holes that are left. */
  public List<String> lines() {
    return artifact.lines(holesLeft, "", " left");
  }
}

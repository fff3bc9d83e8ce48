package dev.puttsmith.game.runs;

import dev.puttsmith.game.ArtifactDials;
import java.util.List;

/**
 * An artifact or a consequence that a player has.
 *
 * @param holesLeft 0 when it lasts for the rest of the run
 * @param spent whether the revival that it gives has been used
 */
public record HeldArtifact(Artifact artifact, int holesLeft, boolean spent) {
  static HeldArtifact fresh(Artifact artifact) {
    return new HeldArtifact(artifact, artifact.dials().count(ArtifactDials.LASTS), false);
  }

  /** A line for each effect, and one for the holes that are left. */
  public List<String> lines() {
    List<String> lines = artifact.lines(holesLeft, "", " left");
    if (spent) {
      lines.add("Its revival is used up");
    }
    return lines;
  }
}

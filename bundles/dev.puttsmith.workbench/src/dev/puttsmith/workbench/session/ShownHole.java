package dev.puttsmith.workbench.session;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.game.Hole;

/**
 * The hole that the plan, the preview and the other views are on.
 *
 * @param stale whether the text has a syntax error, so that this is the last good reading of it and
 *     may not be edited
 */
public record ShownHole(HoleSource source, boolean stale) {
  public HoleId id() {
    return HoleId.of(source);
  }

  public Hole hole() {
    return source.hole();
  }
}

package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.session.HoleId;

/** What the preview is to show. */
public sealed interface Bill {
  /**
   * A hole. One with the same id as the last is an edit of it.
   *
   * @param playable false for one that can only be looked at
   */
  record Feature(HoleId id, Hole hole, boolean playable) implements Bill {}

  /** All of a course on its site, to look at. */
  record Panorama(HoleId id, Course course) implements Bill {}

  /** Why there is no hole. */
  record Excuse(String words) implements Bill {}
}

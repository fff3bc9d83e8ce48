package dev.puttsmith.workbench.core.preview;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.HoleId;

/** What the preview is to show. */
public sealed interface PreviewContent {
  /**
   * A hole. One with the same id as the last is an edit of it.
   *
   * @param playable false for one that can only be looked at
   */
  record SingleHole(HoleId id, Hole hole, boolean playable) implements PreviewContent {}

  /** All of a course on its site, to look at. */
  record WholeSite(HoleId id, Course course) implements PreviewContent {}

  /** Why there is no hole. */
  record Placeholder(String words) implements PreviewContent {}
}

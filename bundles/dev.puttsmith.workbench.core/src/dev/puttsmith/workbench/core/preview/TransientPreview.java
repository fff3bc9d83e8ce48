package dev.puttsmith.workbench.core.preview;

import java.util.Optional;

/** Something that is in no file, and takes the place of the shown hole in the preview. */
public interface TransientPreview {
  /** It is watched: the preview follows the observables that it reads. */
  PreviewContent content();

  /** Why its hole can only be looked at. */
  default Optional<String> fault() {
    return Optional.empty();
  }

  /** Empty when the play is free. */
  default Optional<RunScorekeeper> scorekeeper() {
    return Optional.empty();
  }
}

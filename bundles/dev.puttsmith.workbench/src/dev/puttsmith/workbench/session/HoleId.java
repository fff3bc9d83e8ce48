package dev.puttsmith.workbench.session;

import dev.puttsmith.dsl.HoleSource;
import java.nio.file.Path;

/** Names a hole across edits. */
public record HoleId(Path file, String name) {
  public static HoleId of(HoleSource source) {
    return new HoleId(source.snapshot().file(), source.hole().name());
  }
}

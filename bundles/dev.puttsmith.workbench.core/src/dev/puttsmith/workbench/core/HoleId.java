package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import java.nio.file.Path;

/** Identifies a hole or a piece across edits. A file may have one of each under the same name. */
public record HoleId(Path file, String name, boolean piece) {
  public HoleId(Path file, String name) {
    this(file, name, false);
  }

  public static HoleId of(HoleSource source) {
    return new HoleId(
        source.snapshot().file(), source.hole().name(), source instanceof PieceSource);
  }
}

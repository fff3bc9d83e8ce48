package dev.puttsmith.dsl;

import dev.puttsmith.dsl.project.OpenProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The {@code .golf} files below a folder, or one file, with those they use. Texts come from the
 * disk unless {@link #put} gave another. Any thread may call it.
 */
public interface Project {
  /** Opens a file or a folder; nothing is read until it is asked for. */
  static Project at(Path path) {
    return new OpenProject(path);
  }

  /** The project's own files as they are on the disk now: absolute, normalised and sorted. */
  List<Path> files() throws IOException;

  /** Gives the text that an editor holds for a file, under the editor's number for it. */
  void put(Path file, String text, long version);

  /** Drops what is known of a file, so that it is read from the disk when next needed. */
  void forget(Path file);

  /**
   * The file, parsed, linked and validated. It is the same object as the last time unless the file,
   * or one that bears on it, has changed. A text from the disk has version 0.
   */
  Snapshot snapshot(Path file) throws IOException;

  /** The editor services for this project's files. */
  Assistant assistant();
}

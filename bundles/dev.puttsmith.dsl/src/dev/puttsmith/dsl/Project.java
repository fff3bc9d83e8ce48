package dev.puttsmith.dsl;

import dev.puttsmith.dsl.project.DefaultProject;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * The {@code .golf} files below a folder, or one file, with those they use. Texts come from the
 * disk unless {@link #put} gave another. Any thread may call it. Only the methods that parse wait
 * for each other.
 */
public interface Project {
  /** Opens a file or a folder; nothing is read until it is asked for. */
  static Project at(Path path) {
    return new DefaultProject(path);
  }

  /** The project's own files as they are on the disk now: absolute, normalised and sorted. */
  List<Path> files() throws IOException;

  /**
   * The files that were read or looked for so far, whether they exist or not: sources, art, and the
   * files above that might be a hole's course. Whoever follows the disk calls {@link #forget} when
   * one comes, goes or changes. This never waits.
   */
  Set<Path> consulted();

  /** Gives the text that an editor holds for a file, under the editor's number for it. */
  void put(Path file, String text, long version);

  /** Drops what is known of a file, so that it is read from the disk when next needed. */
  void forget(Path file);

  /**
   * Parses a file ahead of the first {@link #snapshot}, which may need all the project's at once.
   */
  void parse(Path file) throws IOException;

  /**
   * The file, parsed, linked and validated. It is the same object as the last time unless the file,
   * or one that bears on it, has changed. A text from the disk has version 0.
   */
  default Snapshot snapshot(Path file) throws IOException {
    return snapshot(file, () -> false);
  }

  /**
   * The same, but it gives up between files and between declarations. What was done is kept.
   *
   * @throws java.util.concurrent.CancellationException soon after it is told to
   */
  Snapshot snapshot(Path file, BooleanSupplier cancelled) throws IOException;

  /**
   * Adds a hole to the end of a file. For the tiles, theme and physics that it needs and the file
   * cannot see, it adds a {@code use} of the project's file that has them, or else declares them.
   */
  FileEdit add(Path file, Hole hole) throws IOException;

  /** The same for a piece. */
  FileEdit add(Path file, Piece piece) throws IOException;

  /** The text of a new file that holds this hole, with what it needs as for {@link #add}. */
  String fileOf(Hole hole, Path file);

  /** The same for a piece. */
  String fileOf(Piece piece, Path file);
}

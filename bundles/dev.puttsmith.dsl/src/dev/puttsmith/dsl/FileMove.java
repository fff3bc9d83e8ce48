package dev.puttsmith.dsl;

import dev.puttsmith.dsl.project.MovedPathRewriter;
import java.nio.file.Path;

/**
 * A file or a folder that is about to get another name or place.
 *
 * @param from absolute and normalised, as is {@code to}
 */
public record FileMove(Path from, Path to) {
  /** Where a file or a folder will be afterwards. */
  public Path placeOf(Path path) {
    return path.startsWith(from) ? to.resolve(from.relativize(path)) : path;
  }

  /**
   * The edit after which every {@code use} and every piece of art in a text leads where it did.
   *
   * @param file where the text is before the move
   * @throws RenameRefused if the text cannot be parsed, and may have a path that must change
   */
  public FileEdit follow(Path file, String text) throws RenameRefused {
    return MovedPathRewriter.in(this, file, text);
  }

  /** Refuses the move if a file that cannot be edited may have a path that must change. */
  public void requireUnaffected(Path file, MalformedTextException unreadable) throws RenameRefused {
    MovedPathRewriter.requireUnaffected(this, file, unreadable);
  }
}

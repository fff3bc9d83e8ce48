package dev.puttsmith.workbench.core;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The questions and messages that the session puts to the user so that no work is lost. */
public interface UserPrompts {
  /** What is to become of unsaved work. */
  enum Answer {
    /** Save it, or restore it. */
    KEEP,
    DISCARD,
    /** Leave all as it is. */
    CANCEL
  }

  /** These files are about to be closed with unsaved work. */
  Answer saveBeforeClosing(List<Path> files);

  /** An earlier workbench left unsaved work on these files. */
  Answer restore(List<Path> files);

  /** The file has unsaved work and was changed outside. True to load the disk's text. */
  boolean reload(Path file);

  /** Saving would replace a change made outside. True to save all the same. */
  boolean overwrite(Path file);

  /** The file is not UTF-8. Gives the encoding to convert its bytes from, or none to leave it. */
  Optional<Charset> encodingOf(Path file, byte[] content);

  void tell(String title, String message);
}

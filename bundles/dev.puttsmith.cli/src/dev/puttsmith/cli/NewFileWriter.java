package dev.puttsmith.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** Writes a file that a command creates, and never overwrites someone's work. */
final class NewFileWriter {
  private NewFileWriter() {}

  /** Writes the text and prints the file's name, or prints the text if there is no file. */
  static void writeOrPrint(Optional<Path> out, String text, CommandConsole console) {
    if (out.isEmpty()) {
      console.print(text);
      return;
    }
    Path file = out.get();
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw CommandException.usageError(
          file + " exists already, and is left alone. Name a new file");
    }
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    } catch (IOException failure) {
      throw CommandException.cannot("write", file, failure);
    }
    console.printLine(file.toString());
  }
}

package dev.puttsmith.cli;

import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.json.ShotJson;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.ShotResult;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays shots from JSON Lines as they come, so that a program can ask and wait for each answer. */
record ShotBatch(PhysicsScene scene, CommandConsole console) {
  private static final Path STANDARD_INPUT = Path.of("-");
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  void play(Path file) {
    boolean piped = file.equals(STANDARD_INPUT);
    String name = piped ? "standard input" : file.toString();
    try (BufferedReader lines = linesOf(piped ? console.in() : open(file))) {
      long number = 0;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        number++;
        answer(line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line, name, number);
        if (!lines.ready()) {
          console.flush();
        }
      }
    } catch (IOException failure) {
      throw CommandException.cannot("read", name, failure);
    }
  }

  private void answer(String line, String name, long number) {
    if (line.isBlank()) {
      return;
    }
    try {
      ShotResult result = ShotCommand.play(scene, BatchLineParser.parse(line));
      console.printLine(JsonFormatter.line(ShotJson.of(result, scene.profile().unit())));
    } catch (CommandException refusal) {
      throw CommandException.usageError(name + ", line " + number + ": " + refusal.getMessage());
    }
  }

  /** A named pipe needs the old kind of stream, but only the new kind says why it cannot open. */
  private static InputStream open(Path file) throws IOException {
    file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
    if (Files.isDirectory(file)) {
      throw new IOException("Is a folder");
    }
    return new FileInputStream(file.toFile());
  }

  /** Windows PowerShell redirects into UTF-16 with its mark. */
  private static BufferedReader linesOf(InputStream source) throws IOException {
    InputStream bytes = new BufferedInputStream(source);

    return new BufferedReader(new InputStreamReader(bytes, SourceText.charsetOf(bytes)));
  }
}

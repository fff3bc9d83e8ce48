package dev.puttsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Locale;

/**
 * The three standard streams, in UTF-8 and with the same line ends everywhere. Unlike {@code
 * System.out} it notices when nobody reads any more, so that a long batch stops.
 *
 * @param onTerminal whether someone watches standard error
 */
record CommandConsole(InputStream in, Writer out, PrintWriter err, boolean onTerminal) {
  /** The results cannot be written. */
  static final class OutputLostException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutputLostException(IOException cause) {
      super(cause.getMessage(), cause);
    }

    boolean readerLeft() {
      return String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    }
  }

  /** Java cannot tell a terminal from a file on standard error, so the launcher says. */
  static CommandConsole standard() {
    return new CommandConsole(
        System.in,
        new BufferedWriter(writerOn(FileDescriptor.out), 1 << 16),
        new PrintWriter(writerOn(FileDescriptor.err)),
        Boolean.getBoolean("puttsmith.terminal"));
  }

  void print(String results) {
    try {
      out.write(results);
    } catch (IOException failure) {
      throw new OutputLostException(failure);
    }
  }

  void printLine(String result) {
    print(result);
    print("\n");
  }

  void flush() {
    try {
      out.flush();
    } catch (IOException failure) {
      throw new OutputLostException(failure);
    }
  }

  /** Writes a line that is no result, after the results so far. */
  void printMessage(String message) {
    flush();
    err.append(message).append('\n').flush();
  }

  void printError(String message) {
    printMessage("puttsmith: " + message);
  }

  private static Writer writerOn(FileDescriptor stream) {
    return new OutputStreamWriter(new FileOutputStream(stream), UTF_8);
  }
}

package dev.puttsmith.cli;

import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.AtomicFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith format}. */
@Command(
    name = "format",
    sortOptions = false,
    description = {
      "Lay files out in the standard way, in place.",
      "Lists the files that change. One with a syntax error is left as it is."
    })
final class FormatCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files or folders.")
  private List<Path> paths;

  @Option(
      names = "--check",
      description = "Change nothing, and exit with 1 if a file would change.")
  private boolean check;

  @Option(
      names = "--from-encoding",
      paramLabel = "NAME",
      description =
          "Instead, convert the files that are not UTF-8 from this encoding, such as windows-1252.")
  private Optional<String> encoding = Optional.empty();

  @Override
  ExitStatus run(CommandConsole console) {
    Optional<Charset> from = encoding.map(FormatCommand::charsetNamed);
    CommandSources sources = CommandSources.at(paths);
    ExitStatus status = ExitStatus.FINE;
    for (Snapshot file : sources.given()) {
      status =
          status.orWorse(
              from.map(charset -> convert(file, sources.nameOf(file.file()), charset, console))
                  .orElseGet(() -> format(file, sources, console)));
    }
    return status;
  }

  private ExitStatus format(Snapshot file, CommandSources sources, CommandConsole console) {
    String name = sources.nameOf(file.file());
    if (file.hasSyntaxError()) {
      new ProblemPrinter(sources).print(ProblemPrinter.errorsIn(file), console);
      return ExitStatus.INPUT_HAS_ERRORS;
    }
    String formatted = file.format().appliedTo(file.text());
    if (formatted.equals(file.text())) {
      return ExitStatus.FINE;
    }
    if (!check) {
      try {
        replace(file, formatted);
      } catch (IOException failure) {
        console.printError(CommandException.cannot("write", name, failure).getMessage());
        return ExitStatus.WRONG_CALL;
      }
    }
    console.printLine(name);
    return check ? ExitStatus.INPUT_HAS_ERRORS : ExitStatus.FINE;
  }

  private ExitStatus convert(Snapshot file, String name, Charset from, CommandConsole console) {
    if (file.problems().stream().noneMatch(Problem::isOfEncoding)) {
      return ExitStatus.FINE;
    }
    try {
      SourceText converted = SourceText.convert(Files.readAllBytes(file.file()), from);
      if (!check) {
        AtomicFile.write(file.file(), converted.encode(converted.text()));
      }
      console.printLine(name);
      // Most code pages can read any bytes, so only the user can tell that it was the wrong one.
      converted
          .text()
          .lines()
          .filter(line -> line.chars().anyMatch(letter -> letter > 127))
          .findFirst()
          .ifPresent(
              line ->
                  console.printMessage(
                      TerminalText.printable(
                          "As %s, %s has: %s".formatted(from.name(), name, line.strip()))));
      return check ? ExitStatus.INPUT_HAS_ERRORS : ExitStatus.FINE;
    } catch (MalformedTextException failure) {
      console.printError(
          "Cannot convert %s: %s. Name another encoding".formatted(name, failure.getMessage()));
      return ExitStatus.INPUT_HAS_ERRORS;
    } catch (IOException failure) {
      console.printError(CommandException.cannot("convert", name, failure).getMessage());
      return ExitStatus.WRONG_CALL;
    }
  }

  private static Charset charsetNamed(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw CommandException.usageError(
          "There is no encoding named '%s'. Common ones are windows-1252, windows-1251, Shift_JIS, GBK and UTF-16LE"
              .formatted(name));
    }
  }

  /** Keeps the file's encoding. */
  static void replace(Snapshot file, String text) throws IOException {
    SourceText onDisk = SourceText.decode(Files.readAllBytes(file.file()));
    if (!onDisk.text().equals(file.text())) {
      throw new IOException("It changed while it was being worked on");
    }
    AtomicFile.write(file.file(), onDisk.encode(text));
  }
}

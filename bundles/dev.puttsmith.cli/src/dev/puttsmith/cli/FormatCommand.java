package dev.puttsmith.cli;

import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  @Override
  Status run(Console console) {
    Sources sources = Sources.at(paths);
    Status status = Status.FINE;
    for (Snapshot file : sources.given()) {
      status = status.orWorse(format(file, sources, console));
    }
    return status;
  }

  private Status format(Snapshot file, Sources sources, Console console) {
    String name = sources.nameOf(file.file());
    if (file.hasSyntaxError()) {
      new ProblemText(sources).tell(ProblemText.errorsIn(file), console);
      return Status.INPUT_HAS_ERRORS;
    }
    String formatted = file.format().appliedTo(file.text());
    if (formatted.equals(file.text())) {
      return Status.FINE;
    }
    if (!check) {
      try {
        replace(file, formatted);
      } catch (IOException failure) {
        console.complain(Refusal.cannot("write", name, failure).getMessage());
        return Status.WRONG_CALL;
      }
    }
    console.printLine(name);
    return check ? Status.INPUT_HAS_ERRORS : Status.FINE;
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

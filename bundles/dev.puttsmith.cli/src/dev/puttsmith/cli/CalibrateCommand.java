package dev.puttsmith.cli;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.PlayerText;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.scores.BadScoresException;
import dev.puttsmith.exchange.scores.CalibrationText;
import dev.puttsmith.exchange.scores.ScoreBook;
import dev.puttsmith.solver.NoRouteException;
import dev.puttsmith.solver.calibration.Calibration;
import dev.puttsmith.solver.calibration.PlayerFit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith calibrate}. */
@Command(
    name = "calibrate",
    sortOptions = false,
    sortSynopsis = false,
    description = {
      "Fit a player to the scores of real people.",
      "Prints its declaration, and on standard error how well it predicts."
    })
final class CalibrateCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "PATH", description = "A file or a folder.")
  private Path path;

  @Option(
      names = "--scores",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Playtests, or CSV files with the columns hole, strokes and perhaps rounds.")
  private List<Path> files;

  @Option(names = "--course", paramLabel = "NAME", description = "The course that was played.")
  private Optional<String> courseName = Optional.empty();

  @Override
  ExitStatus run(CommandConsole console) {
    CommandSources sources = CommandSources.at(List.of(path));
    SourceSelector selector = new SourceSelector(sources, console);
    if (!sources.errors().isEmpty()) {
      new ProblemPrinter(sources).print(sources.errors(), console);
      throw CommandException.badInput("The holes cannot be played until these errors are mended");
    }
    List<HoleSource> holes =
        courseName.isPresent() ? selector.course(courseName).holes() : selector.holes();
    ScoreBook book = new ScoreBook(holes.stream().map(HoleSource::hole).toList());
    files.forEach(file -> read(file, book));
    if (book.scores().isEmpty()) {
      throw CommandException.badInput("These files have no score of a finished round");
    }
    Calibration calibration;
    try {
      calibration =
          ProgressLine.during(
              console,
              "Fitting",
              progress ->
                  PlayerFit.of(
                      book.scores(), Runtime.getRuntime().availableProcessors(), progress));
    } catch (NoRouteException unplayable) {
      throw CommandException.badInput(unplayable.getMessage());
    }
    ColumnAligner.align(CalibrationText.table(calibration)).forEach(console::printMessage);
    console.printMessage(CalibrationText.verdict(calibration));
    console.printLine(PlayerText.of(calibration.player()));
    return ExitStatus.FINE;
  }

  private static void read(Path file, ScoreBook book) {
    try {
      book.read(file.toString(), SourceText.read(file).text());
    } catch (MalformedTextException failure) {
      throw CommandException.badInput(
          file + ": " + failure.getMessage() + ". Save it as CSV UTF-8");
    } catch (IOException failure) {
      throw CommandException.cannot("read", file, failure);
    } catch (BadScoresException failure) {
      throw CommandException.badInput(TerminalText.printable(failure.getMessage()));
    }
  }
}

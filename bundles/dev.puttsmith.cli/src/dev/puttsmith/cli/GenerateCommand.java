package dev.puttsmith.cli;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.runs.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith generate}. */
@Command(
    name = "generate",
    sortOptions = false,
    sortSynopsis = false,
    description = {
      "Make one hole of a run from its pieces.",
      "Prints it as an ordinary hole, with all that it needs."
    })
final class GenerateCommand extends Subcommand {
  @Parameters(paramLabel = "PATH", description = "A file or a folder.")
  private Path path;

  @Option(names = "--run", paramLabel = "NAME", description = "Which run, if there are several.")
  private Optional<String> runName = Optional.empty();

  @Option(
      names = "--seed",
      required = true,
      paramLabel = "N",
      description = "A whole number. The same one always gives the same holes.")
  private long seed;

  @Option(names = "--hole", paramLabel = "N", description = "Which hole of the run; 1 if left out.")
  private int number = 1;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write it to this new file. One that exists is never replaced.")
  private Optional<Path> out = Optional.empty();

  @Override
  ExitStatus run(CommandConsole console) {
    Run run =
        new SourceSelector(CommandSources.at(List.of(path)), console).playableRun(runName).run();
    if (number < 1 || number > run.holes()) {
      throw CommandException.usageError(
          "There is no hole " + number + ". Run " + run.name() + " has holes 1 to " + run.holes());
    }
    String text =
        "// Hole %s of the run %s, from seed %s.\n\n".formatted(number, run.name(), seed)
            + StarterText.fileOf(holeOf(run), out.orElse(Path.of("generated.golf")));
    NewFileWriter.writeOrPrint(out, text, console);
    return ExitStatus.FINE;
  }

  /** Its name is its own, so that one course can list many generated holes. */
  private Hole holeOf(Run run) {
    String name = run.name() + "Hole" + number + "Seed" + Long.toString(seed).replace("-", "Minus");
    try {
      return new HoleGenerator(run.recipe())
          .generate(HoleGenerator.foldSeed(seed), number)
          .hole()
          .withName(name);
    } catch (NoHoleException failure) {
      throw CommandException.badInput(failure.getMessage());
    }
  }
}

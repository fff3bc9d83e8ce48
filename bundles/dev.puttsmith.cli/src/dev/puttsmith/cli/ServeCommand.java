package dev.puttsmith.cli;

import dev.puttsmith.dsl.CheckedGame;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.web.LiveGame;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith serve}. */
@Command(
    name = "serve",
    sortOptions = false,
    sortSynopsis = false,
    description = {
      "Serve the browser game to this machine, and reload it when a file is saved.",
      "Prints the address, and runs until Ctrl+C."
    })
final class ServeCommand extends Subcommand {
  private static final int LAST_PORT = 65535;

  @Parameters(paramLabel = "PATH", description = "A file or a folder.")
  private Path path;

  @Option(
      names = "--course",
      paramLabel = "NAME",
      description = "Which course, if there are several.")
  private Optional<String> courseName = Optional.empty();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 for any that is free. Without it, 7888 if that is free.")
  private Optional<Integer> port = Optional.empty();

  @Override
  ExitStatus run(CommandConsole console) {
    if (port.filter(number -> number < 0 || number > LAST_PORT).isPresent()) {
      throw CommandException.usageError("--port must be from 0 to " + LAST_PORT);
    }
    refuseAWrongCall(console);
    OptionalInt wanted = port.stream().mapToInt(number -> number).findFirst();
    try (LiveGame live =
        LiveGame.start(wanted, new SavedFiles(console), snapshot -> report(snapshot, console))) {
      synchronized (console.out()) {
        console.printLine(live.address().toString());
        console.flush();
      }
      live.await();
    } catch (IOException failure) {
      throw CommandException.cannot(
          "listen on", port.map(number -> "port " + number).orElse("any port"), failure);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    return ExitStatus.FINE;
  }

  /** Errors in the files can be mended while it serves, but a wrong PATH or course cannot. */
  private void refuseAWrongCall(CommandConsole console) {
    CommandSources sources = CommandSources.at(List.of(path));
    if (sources.errors().isEmpty()) {
      new ExportSelection(path, sources, console).choose(courseName);
    }
  }

  private static void report(LiveGame.GameSnapshot snapshot, CommandConsole console) {
    synchronized (console.out()) {
      snapshot.warnings().forEach(console::printMessage);
      snapshot.errors().forEach(console::printMessage);
      console.printMessage(
          snapshot.errors().isEmpty() ? "The game is up to date" : "Waiting until that is mended");
    }
  }

  private final class SavedFiles implements LiveGame.GameSource {
    private final CommandConsole console;

    SavedFiles(CommandConsole console) {
      this.console = console;
    }

    @Override
    public List<Path> files() throws IOException {
      return Project.at(path).files();
    }

    @Override
    public LiveGame.GameSnapshot read() {
      try {
        return read(CommandSources.at(List.of(path)));
      } catch (CommandException refusal) {
        return LiveGame.GameSnapshot.failed(refusal.getMessage());
      }
    }

    private LiveGame.GameSnapshot read(CommandSources sources) {
      // A syntax error may hide the course, which would make a game of whatever holes are left.
      CheckedGame checked =
          sources.all().stream().anyMatch(Snapshot::hasSyntaxError)
              ? CheckedGame.blocked(sources.errors())
              : new ExportSelection(path, sources, console)
                  .choose(courseName)
                  .apply(SolverProgress.NONE);
      return new LiveGame.GameSnapshot(
          checked.game(),
          checked.errors().stream().map(new ProblemPrinter(sources)::line).distinct().toList(),
          checked.warnings().stream().map(new ProblemPrinter(sources)::line).distinct().toList(),
          sources.consulted());
    }
  }
}

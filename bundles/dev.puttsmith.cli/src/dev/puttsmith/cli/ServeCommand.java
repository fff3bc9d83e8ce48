package dev.puttsmith.cli;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Release;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.web.LiveGame;
import dev.puttsmith.solver.Progress;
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
  Status run(Console console) {
    if (port.filter(number -> number < 0 || number > LAST_PORT).isPresent()) {
      throw Refusal.wrongCall("--port must be from 0 to " + LAST_PORT);
    }
    refuseAWrongCall(console);
    OptionalInt wanted = port.stream().mapToInt(number -> number).findFirst();
    try (LiveGame live =
        LiveGame.start(wanted, new SavedFiles(console), edition -> report(edition, console))) {
      synchronized (console.out()) {
        console.printLine(live.address().toString());
        console.flush();
      }
      live.await();
    } catch (IOException failure) {
      throw Refusal.cannot(
          "listen on", port.map(number -> "port " + number).orElse("any port"), failure);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    return Status.FINE;
  }

  /** Errors in the files can be mended while it serves, but a wrong PATH or course cannot. */
  private void refuseAWrongCall(Console console) {
    Sources sources = Sources.at(List.of(path));
    if (sources.errors().isEmpty()) {
      new Cargo(path, sources, console).choose(courseName);
    }
  }

  private static void report(LiveGame.Edition edition, Console console) {
    synchronized (console.out()) {
      edition.warnings().forEach(console::tell);
      edition.errors().forEach(console::tell);
      console.tell(
          edition.errors().isEmpty() ? "The game is up to date" : "Waiting until that is mended");
    }
  }

  private final class SavedFiles implements LiveGame.Origin {
    private final Console console;

    SavedFiles(Console console) {
      this.console = console;
    }

    @Override
    public List<Path> files() throws IOException {
      return Project.at(path).files();
    }

    @Override
    public LiveGame.Edition read() {
      try {
        return read(Sources.at(List.of(path)));
      } catch (Refusal refusal) {
        return LiveGame.Edition.failed(refusal.getMessage());
      }
    }

    private LiveGame.Edition read(Sources sources) {
      // A syntax error may hide the course, which would make a game of whatever holes are left.
      Release release =
          sources.all().stream().anyMatch(Snapshot::hasSyntaxError)
              ? Release.blocked(sources.errors())
              : new Cargo(path, sources, console).choose(courseName).apply(Progress.NONE);
      return new LiveGame.Edition(
          release.game(),
          release.errors().stream().map(new ProblemText(sources)::line).distinct().toList(),
          release.warnings().stream().map(new ProblemText(sources)::line).distinct().toList(),
          sources.consulted());
    }
  }
}

package dev.puttsmith.cli;

import dev.puttsmith.dsl.Release;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.exchange.ExportFormat;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith export}. */
@Command(
    name = "export",
    sortOptions = false,
    sortSynopsis = false,
    description = {
      "Write a course or a project's runs out for a game or another program.",
      "Lists the files written. Errors in the course or its holes stop it."
    })
final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "PATH", description = "A file or a folder.")
  private Path path;

  @Option(
      names = "--format",
      required = true,
      paramLabel = "F",
      completionCandidates = Formats.class,
      description = "One of: ${COMPLETION-CANDIDATES}.")
  private String formatId;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to. Other files in it are left alone.")
  private Path folder;

  @Option(
      names = "--course",
      paramLabel = "NAME",
      description = "Which course, if there are several.")
  private Optional<String> courseName = Optional.empty();

  @Mixin private RenderOptions rendering;

  @Override
  Status run(Console console) {
    ExportFormat format = format();
    Consumer<Path> sequel =
        rendering.sequelTo(format, console, System.getenv().getOrDefault("PATH", ""));
    Sources sources = Sources.at(List.of(path));
    Release release =
        ProgressLine.during(
            console, "Checking par", new Cargo(path, sources, console).choose(courseName));
    if (release.game().isEmpty()) {
      new ProblemText(sources).tell(release.errors(), console);
      throw Refusal.badInput(
          "Nothing was exported, because of " + Wording.count(release.errors().size(), "error"));
    }
    try {
      format
          .pack(release.game().get())
          .writeTo(folder)
          .forEach(file -> console.printLine(file.toString()));
    } catch (IOException failure) {
      String file = failure instanceof FileSystemException known ? known.getFile() : null;
      throw Refusal.cannot("write", Objects.requireNonNullElse(file, folder), failure);
    }
    sequel.accept(folder);
    return Status.FINE;
  }

  private ExportFormat format() {
    return ExportFormat.all().stream()
        .filter(format -> format.id().equals(formatId))
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.wrongCall(
                    "There is no format '%s'. The formats are: %s"
                        .formatted(formatId, String.join(", ", new Formats()))));
  }

  /** The names that {@code --format} takes. */
  static final class Formats implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ExportFormat.all().stream().map(ExportFormat::id).iterator();
    }
  }
}

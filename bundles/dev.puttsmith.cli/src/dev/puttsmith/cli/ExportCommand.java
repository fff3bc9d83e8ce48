package dev.puttsmith.cli;

import dev.puttsmith.dsl.Release;
import dev.puttsmith.dsl.SourceFiles;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.exchange.ExportConflict;
import dev.puttsmith.exchange.ExportFolder;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.Parcel;
import dev.puttsmith.game.Game;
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

  @Option(
      names = "--force",
      description = "Also replace files that it did not write, or that were changed since.")
  private boolean force;

  @Mixin private RenderOptions rendering;

  @Override
  Status run(Console console) {
    ExportFormat format = format();
    Consumer<Path> sequel =
        rendering.sequelTo(format, force, console, System.getenv().getOrDefault("PATH", ""));
    Sources sources = Sources.at(List.of(path));
    Release release =
        ProgressLine.during(
            console, "Checking par", new Cargo(path, sources, console).choose(courseName));
    if (release.game().isEmpty()) {
      new ProblemText(sources).tell(release.errors(), console);
      throw Refusal.badInput(
          "Nothing was exported, because of " + Wording.count(release.errors().size(), "error"));
    }
    new ProblemText(sources).tell(release.warnings(), console);
    ExportFolder target =
        new ExportFolder(
            folder, new SourceFiles(sources.all()).with(sources.consulted()), file -> force);
    write(format, release.game().get(), target, console);
    sequel.accept(folder);
    return Status.FINE;
  }

  private void write(ExportFormat format, Game game, ExportFolder target, Console console) {
    try {
      Parcel parcel = format.pack(game);
      parcel.warnings().forEach(warning -> console.tell(Words.printable("warning: " + warning)));
      ExportFolder.Outcome outcome = target.write(format.id(), parcel, rendering::writes);
      outcome.files().forEach(file -> console.printLine(file.toString()));
      outcome
          .removed()
          .forEach(file -> console.tell("Removed " + file + ", which is no longer exported"));
      outcome
          .kept()
          .forEach(
              file ->
                  console.tell("Left " + file + ", which is no longer exported but was changed"));
    } catch (ExportConflict conflict) {
      conflict.obstacles().forEach(each -> console.tell(each.file() + " " + each.reason().words()));
      throw Refusal.wrongCall(
          "Nothing was exported. "
              + (conflict.canBeForced()
                  ? "Move what you want to keep, or add --force to replace it"
                  : "Choose another folder with --out"));
    } catch (IOException failure) {
      String file = failure instanceof FileSystemException known ? known.getFile() : null;
      throw Refusal.cannot("write", Objects.requireNonNullElse(file, folder), failure);
    }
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

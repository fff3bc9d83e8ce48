package dev.puttsmith.cli;

import dev.puttsmith.dsl.CheckedGame;
import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.ProtectedFiles;
import dev.puttsmith.exchange.ExportConflict;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFolder;
import dev.puttsmith.exchange.ExportFollowUp;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code puttsmith export}. */
@Command(
    name = "export",
    sortOptions = false,
    sortSynopsis = false,
    modelTransformer = FormatOptions.Declarer.class,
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
      completionCandidates = FormatNames.class,
      description = "One of: ${COMPLETION-CANDIDATES}.")
  private String formatId;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description =
          "The folder to write to, or a .zip file. Other files in a folder are left alone.")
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

  @Spec private CommandSpec command;

  @Override
  ExitStatus run(CommandConsole console) {
    ExportFormat format = format();
    FormatOptions options = new FormatOptions(command);
    options.checkFor(format);
    try {
      Optional<ExportFollowUp> followUp = format.followUp(options);
      if (followUp.isPresent() && ExportFolder.isArchive(folder)) {
        throw CommandException.usageError("These options need a folder for --out, not a zip file");
      }
      export(format, name -> followUp.filter(work -> work.writes(name)).isPresent(), console);
      console.flush();
      followUp.ifPresent(work -> follow(work, console));
    } catch (ExportFollowUp.Failure failure) {
      throw CommandException.usageError(failure.getMessage());
    }
    return ExitStatus.FINE;
  }

  private void follow(ExportFollowUp work, CommandConsole console) {
    work.run(
        folder,
        force,
        (file, finish) -> {
          console.printLine(folder.resolve(ProgressLine.during(console, file, finish)).toString());
          console.flush();
        });
  }

  private void export(
      ExportFormat format, Predicate<String> followUpWrites, CommandConsole console) {
    CommandSources sources = CommandSources.at(List.of(path));
    CheckedGame checked =
        ProgressLine.during(
            console,
            "Checking par",
            new ExportSelection(path, sources, console).choose(courseName));
    if (checked.game().isEmpty()) {
      new ProblemPrinter(sources).print(checked.errors(), console);
      throw CommandException.badInput(
          "Nothing was exported, because of "
              + NumberWording.count(checked.errors().size(), "error"));
    }
    new ProblemPrinter(sources).print(checked.warnings(), console);
    ExportFolder target =
        new ExportFolder(
            folder, new ProtectedFiles(sources.all()).with(sources.consulted()), file -> force);
    write(format, checked.game().get(), target, followUpWrites, console);
  }

  private void write(
      ExportFormat format,
      Game game,
      ExportFolder target,
      Predicate<String> followUpWrites,
      CommandConsole console) {
    try {
      ExportFiles exportFiles = format.pack(game);
      exportFiles
          .warnings()
          .forEach(warning -> console.printMessage(TerminalText.printable("warning: " + warning)));
      ExportFolder.Outcome outcome = target.write(format.id(), exportFiles, followUpWrites);
      outcome.files().forEach(file -> console.printLine(file.toString()));
      outcome
          .removed()
          .forEach(
              file -> console.printMessage("Removed " + file + ", which is no longer exported"));
      outcome
          .kept()
          .forEach(
              file ->
                  console.printMessage(
                      "Left " + file + ", which is no longer exported but was changed"));
    } catch (ExportConflict conflict) {
      conflict
          .obstacles()
          .forEach(each -> console.printMessage(each.file() + " " + each.reason().words()));
      throw CommandException.usageError(
          "Nothing was exported. "
              + (conflict.canBeForced()
                  ? "Move what you want to keep, or add --force to replace it"
                  : "Choose another folder with --out"));
    } catch (IOException failure) {
      String file = failure instanceof FileSystemException known ? known.getFile() : null;
      throw CommandException.cannot("write", Objects.requireNonNullElse(file, folder), failure);
    }
  }

  private ExportFormat format() {
    return ExportFormat.all().stream()
        .filter(format -> format.id().equals(formatId))
        .findFirst()
        .orElseThrow(
            () ->
                CommandException.usageError(
                    "There is no format '%s'. The formats are: %s"
                        .formatted(formatId, String.join(", ", new FormatNames()))));
  }

  /** The names that {@code --format} takes. */
  static final class FormatNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ExportFormat.all().stream().map(ExportFormat::id).iterator();
    }
  }
}

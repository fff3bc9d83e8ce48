package dev.puttsmith.cli;

import dev.puttsmith.dsl.ProjectStarter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith new}. */
@Command(name = "new", sortOptions = false, description = "Start a project.")
final class NewCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "A new folder, or one with no .golf file.")
  private Path folder;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "The course's title; the folder's name if left out.")
  private Optional<String> title = Optional.empty();

  @Option(
      names = "--starter",
      paramLabel = "KIND",
      description = "arcade, roguelike or real; arcade if left out.")
  private ProjectStarter starter = ProjectStarter.ARCADE;

  @Override
  ExitStatus run(CommandConsole console) {
    try {
      starter.write(folder, title.orElse(CommandSources.titleOf(folder)));
    } catch (IOException failure) {
      throw CommandException.cannot("start a project in", folder, failure);
    }
    CommandSources made = CommandSources.at(List.of(folder));
    made.given().forEach(file -> console.printLine(made.nameOf(file.file())));
    return ExitStatus.FINE;
  }
}

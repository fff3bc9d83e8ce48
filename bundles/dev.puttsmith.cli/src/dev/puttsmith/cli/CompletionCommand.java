package dev.puttsmith.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code puttsmith completion}. */
@Command(
    name = "completion",
    description = {
      "Print a script that completes commands and options in bash and zsh.",
      "To use it: source <(puttsmith completion)"
    })
final class CompletionCommand extends Subcommand {
  @Spec private CommandSpec self;

  @Override
  ExitStatus run(CommandConsole console) {
    console.print(AutoComplete.bash(self.root().name(), self.root().commandLine()));
    return ExitStatus.FINE;
  }
}

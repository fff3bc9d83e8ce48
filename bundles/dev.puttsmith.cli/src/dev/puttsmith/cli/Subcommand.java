package dev.puttsmith.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What all commands share. */
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand private PuttsmithCommand parent;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = Integer.MAX_VALUE,
      description = "Show this help.")
  boolean help;

  /** Does the work; it may also end with a {@link CommandException}. */
  abstract ExitStatus run(CommandConsole console);

  @Override
  public final Integer call() {
    return run(parent.console()).ordinal();
  }
}

package dev.puttsmith.cli;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** The names of the commands, for the launcher, which loads this class by its name. */
public final class CommandNames implements Supplier<List<String>> {
  @Override
  public List<String> get() {
    return Stream.of(PuttsmithCommand.class.getAnnotation(Command.class).subcommands())
        .map(type -> type.getAnnotation(Command.class).name())
        .toList();
  }
}

package dev.puttsmith.cli;

import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.ExportOption;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The formats' own options, as they were given to {@code export}. */
record FormatOptions(CommandSpec command) implements ExportOption.Values {
  /** Adds them to the command. */
  static final class Declarer implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      ExportFormat.all().forEach(format -> declare(format.options(), command));
      return command;
    }

    private static void declare(List<ExportOption<?>> options, CommandSpec command) {
      for (ExportOption<?> option : options) {
        command.addOption(
            OptionSpec.builder(option.name())
                .type(option.type())
                .paramLabel(option.label())
                .splitRegex(option.type().isArray() ? "," : "")
                .description(option.description())
                .build());
        declare(option.details(), command);
      }
    }
  }

  @Override
  public <T> Optional<T> get(ExportOption<T> option) {
    return Optional.ofNullable(option.type().cast(command.findOption(option.name()).getValue()));
  }

  /** Refuses an option that would have no effect on this format. */
  void checkFor(ExportFormat chosen) {
    for (ExportFormat format : ExportFormat.all()) {
      for (ExportOption<?> option : format.options()) {
        if (!isGiven(option) && option.details().stream().anyMatch(this::isGiven)) {
          List<String> details = option.details().stream().map(ExportOption::name).toList();
          throw CommandException.usageError(listed(details) + " go with " + option.name());
        }
        if (isGiven(option) && !format.id().equals(chosen.id())) {
          throw CommandException.usageError(option.name() + " goes with --format " + format.id());
        }
      }
    }
  }

  private boolean isGiven(ExportOption<?> option) {
    return get(option).filter(value -> !Boolean.FALSE.equals(value)).isPresent();
  }

  private static String listed(List<String> names) {
    return String.join(", ", names).replaceFirst(", ([^,]*)$", " and $1");
  }
}

package dev.puttsmith.cli;

import dev.puttsmith.physics.Point;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.JarURLConnection;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The top-level command. It parses the arguments, runs the subcommand, and turns every failure into
 * a message and an exit status.
 */
@Command(
    name = "puttsmith",
    mixinStandardHelpOptions = true,
    versionProvider = PuttsmithCommand.Version.class,
    customSynopsis = {"puttsmith [PATH]", "       puttsmith COMMAND [OPTIONS]"},
    description = {
      "Designs mini-golf courses. Without a command it opens the workbench.",
      "PATH is a .golf file, or a folder for every .golf file below it."
    },
    footer = {
      "",
      "Exit status: 0 fine, 1 the input has errors, 2 wrong call or unreadable file.",
      "Try 'puttsmith COMMAND --help' for a command's options."
    },
    subcommands = {
      NewCommand.class,
      CheckCommand.class,
      ParCommand.class,
      SuggestCommand.class,
      CalibrateCommand.class,
      ShotCommand.class,
      FormatCommand.class,
      GenerateCommand.class,
      BalanceCommand.class,
      ExportCommand.class,
      ImportCommand.class,
      ServeCommand.class,
      LspCommand.class,
      CompletionCommand.class,
      HelpCommand.class
    })
final class PuttsmithCommand {
  /** What a shell reports for any program whose reader has gone. */
  private static final int BROKEN_PIPE = 141;

  private final CommandConsole console;

  PuttsmithCommand(CommandConsole console) {
    this.console = console;
  }

  CommandConsole console() {
    return console;
  }

  int run(String... arguments) {
    try {
      int status = execute(arguments);
      console.flush();
      return status;
    } catch (CommandConsole.OutputLostException lost) {
      if (lost.readerLeft()) {
        return BROKEN_PIPE;
      }
      console
          .err()
          .append("puttsmith: Cannot write the results: " + lost.getMessage() + "\n")
          .flush();
      return ExitStatus.WRONG_CALL.ordinal();
    }
  }

  private int execute(String... arguments) {
    StringWriter help = new StringWriter();
    CommandLine commands =
        new CommandLine(this)
            .setOut(new PrintWriter(help))
            .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .registerConverter(Path.class, OptionParsers::path)
            .registerConverter(Double.class, OptionParsers::number)
            .registerConverter(Point.class, OptionParsers::point);
    try {
      int status = commands.getExecutionStrategy().execute(commands.parseArgs(arguments));
      console.print(help.toString().replace(System.lineSeparator(), "\n"));
      return status;
    } catch (ParameterException wrong) {
      console.printError(explain(wrong));
      console.printMessage(
          "Try '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      return ExitStatus.WRONG_CALL.ordinal();
    } catch (CommandLine.ExecutionException failure) {
      return report(Objects.requireNonNullElse(failure.getCause(), failure)).ordinal();
    } catch (RuntimeException | Error failure) {
      return report(failure).ordinal();
    }
  }

  private static String explain(ParameterException wrong) {
    if (!(wrong instanceof UnmatchedArgumentException unmatched)
        || unmatched.isUnknownOption()
        || wrong.getCommandLine().getParent() != null) {
      return wrong.getMessage();
    }
    String word = unmatched.getUnmatched().get(0);
    if (new File(word).exists()) {
      return "A command comes before its PATH, and the workbench opens just one PATH";
    }
    return "'%s' is neither a command nor a file or folder. The commands are %s"
        .formatted(word, String.join(", ", wrong.getCommandLine().getSubcommands().keySet()));
  }

  private ExitStatus report(Throwable failure) {
    if (failure instanceof CommandConsole.OutputLostException lost) {
      throw lost;
    }
    if (failure instanceof CommandException refusal) {
      console.printError(refusal.getMessage());
      return refusal.status();
    }
    if (Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(OutOfMemoryError.class::isInstance)) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      console.printError(
          "Ran out of the %d MB of memory that Java may use. Name fewer files, or allow more: JAVA_TOOL_OPTIONS=-Xmx%dg"
              .formatted(megabytes, 1 + 2 * megabytes / 1024));
    } else if (System.getenv("PUTTSMITH_TRACE") == null) {
      console.printError(
          "Failed on a fault of its own (" + failure + "). PUTTSMITH_TRACE=1 shows where.");
    } else {
      failure.printStackTrace(console.err());
      console.err().flush();
    }
    return ExitStatus.WRONG_CALL;
  }

  /** The version of this bundle, without the build's qualifier. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      JarURLConnection jar =
          (JarURLConnection) Main.class.getResource("Main.class").openConnection();
      String version = jar.getManifest().getMainAttributes().getValue("Bundle-Version");
      return new String[] {"puttsmith " + version.substring(0, version.lastIndexOf('.'))};
    }
  }
}

package dev.puttsmith.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Tells a call of the workbench from a call of a command, and starts it. A start script names its
 * process in {@code puttsmith.shell}, and is answered with the line to run.
 */
public final class ProductLauncher {
  private static final int WRONG_CALL = 2;

  private ProductLauncher() {}

  public static void main(String[] given) {
    Installation installation =
        new Installation(
            OperatingSystem.named(System.getProperty("os.name")),
            System.getenv(),
            Path.of(System.getProperty("puttsmith.start")).toAbsolutePath());
    Optional<Long> shell = Optional.ofNullable(Long.getLong("puttsmith.shell"));
    List<String> arguments =
        installation
            .variable(JvmCall.ARGUMENTS)
            .map(listed -> listed.lines().toList())
            .orElse(List.of(given));
    try {
      JvmCall call =
          callFor(installation, arguments, shell.orElseGet(() -> ProcessHandle.current().pid()));
      if (shell.isEmpty()) {
        System.exit(call.run());
      }
      answer(call.shellLine());
    } catch (IOException failure) {
      String message =
          "puttsmith: "
              + (failure instanceof FileSystemException file
                  ? "Cannot use " + file.getFile()
                  : failure.getMessage());
      if (shell.isEmpty()) {
        System.err.println(message);
        System.exit(WRONG_CALL);
      }
      answer("printf '%s\\n' " + JvmCall.quoted(message) + " >&2; exit " + WRONG_CALL);
    }
  }

  private static JvmCall callFor(Installation installation, List<String> arguments, long process)
      throws IOException {
    CommandLaunch commands = new CommandLaunch(installation);
    boolean opens =
        arguments.isEmpty()
            || arguments.size() == 1
                && new File(arguments.get(0)).exists()
                && !(arguments.get(0).matches("[a-z]+")
                    && commands.names().contains(arguments.get(0)));
    if (!opens) {
      return commands.call(arguments, Boolean.getBoolean("puttsmith.terminal"));
    }
    WorkbenchLaunch workbench = new WorkbenchLaunch(installation);
    if (!workbench.hasDisplay()) {
      throw new IOException(
          "the workbench needs a display, and there is none (DISPLAY is not set).\nThese commands need none: "
              + commands.names().stream().map(String::valueOf).collect(Collectors.joining(" "))
              + ". Try 'puttsmith --help'.");
    }
    return workbench.call(String.join("", arguments), process);
  }

  private static void answer(String line) {
    System.out.writeBytes(line.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }
}

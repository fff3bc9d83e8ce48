package dev.puttsmith.launcher;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A call of the Java that the launcher runs on.
 *
 * @param variables what is added to the environment
 * @param windowed whether it opens the workbench, and so takes no arguments and has no results
 */
record JvmCall(List<String> words, Map<String, String> variables, boolean windowed) {
  /**
   * The Windows launcher lists the arguments here, a line each: Java's own lose every letter that
   * the system's code page lacks.
   */
  static final String ARGUMENTS = "PUTTSMITH_ARGUMENTS";

  /**
   * Java 17 reads its environment in the default encoding, which may be ASCII; and Guice would
   * write classes and gather stack traces at every start.
   */
  static final List<String> COMMON_OPTIONS =
      List.of(
          "-Dfile.encoding=UTF-8",
          "-Dguice_bytecode_gen_option=DISABLED",
          "-Dguice_include_stack_traces=OFF");

  static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  /** Says whether a helper's call succeeded, and shows nothing of it. */
  static boolean succeeds(List<String> words) throws IOException {
    ProcessBuilder process =
        new ProcessBuilder(command("java", words).toList())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.DISCARD);
    process.environment().remove(ARGUMENTS);
    return process.start().onExit().join().exitValue() == 0;
  }

  /** The line with which a POSIX shell hands its process, and its arguments, over to the call. */
  String shellLine() {
    Stream<String> settings =
        variables.entrySet().stream()
            .map(
                variable ->
                    "export " + quoted(variable.getKey() + "=" + variable.getValue()) + ";");
    return Stream.of(
            settings,
            Stream.of("exec"),
            command("java", words).map(JvmCall::quoted),
            Stream.of(windowed ? ">&2" : "\"$@\""))
        .flatMap(part -> part)
        .collect(Collectors.joining(" "));
  }

  /** Windows cannot hand a process over, so there the launcher waits. Gives the exit status. */
  int run() throws IOException {
    ProcessBuilder process =
        new ProcessBuilder(command(windowed ? "javaw" : "java", words).toList());
    if (windowed) {
      process.redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
    } else {
      process.inheritIO();
    }
    process.environment().putAll(variables);
    return process.start().onExit().join().exitValue();
  }

  private static Stream<String> command(String program, List<String> words) {
    return Stream.concat(
        Stream.of(Path.of(System.getProperty("java.home"), "bin", program).toString()),
        words.stream());
  }
}

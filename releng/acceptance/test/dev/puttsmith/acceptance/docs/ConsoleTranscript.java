package dev.puttsmith.acceptance.docs;

import dev.puttsmith.acceptance.Terminal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A {@code console} block: lines of shell after {@code $}, each followed by all that it prints. In
 * that output, {@code …} stands for any text that is left out.
 */
record ConsoleTranscript(List<Step> steps) {
  /** A command and its output. */
  record Step(String command, String output) {
    boolean allows(String actual) {
      String pattern =
          Stream.of(output.split("…", -1)).map(Pattern::quote).collect(Collectors.joining(".*?"));
      return Pattern.compile(pattern, Pattern.DOTALL).matcher(actual).matches();
    }
  }

  static ConsoleTranscript of(String block) {
    return new ConsoleTranscript(
        Stream.of(block.split("(?m)^\\$ "))
            .skip(1)
            .map(step -> step.split("(?<!\\\\)\n", 2))
            .map(step -> new Step(step[0], step[1]))
            .toList());
  }

  /** The block as it should read: its own text if every output is right. */
  String replayedIn(Terminal terminal) {
    StringBuilder block = new StringBuilder();
    int status = 0;
    for (Step step : steps) {
      // Each line has a shell of its own, so $? is handed on. The checkout's script would build.
      String line =
          "exec 2>&1; (exit " + status + "); " + step.command().replace("./puttsmith", "puttsmith");
      Terminal.Result result = terminal.run(line);
      status = result.status();
      block
          .append("$ " + step.command() + "\n")
          .append(step.allows(result.out()) ? step.output() : result.out());
    }
    return block.toString();
  }
}

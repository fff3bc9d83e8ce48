package dev.puttsmith.cli;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.data.DataBuilder;
import java.util.List;

/** Prints a problem as a compiler's line, which editors can jump to, or as JSON. */
record ProblemPrinter(CommandSources sources) {
  static List<Problem> errorsIn(Snapshot file) {
    return file.problems().stream().filter(Problem::isError).toList();
  }

  String line(Problem problem) {
    String place = sources.nameOf(problem.file()) + ":" + problem.line() + ":" + problem.column();
    return TerminalText.printable(
        "%s: %s: %s [%s]"
            .formatted(place, problem.severity().word(), problem.message(), problem.code()));
  }

  DataBuilder json(Problem problem) {
    return new DataBuilder()
        .with("file", sources.nameOf(problem.file()))
        .with("line", problem.line())
        .with("column", problem.column())
        .with("severity", problem.severity())
        .with("code", problem.code())
        .with("message", problem.message());
  }

  /** Lists problems on standard error, for commands whose results are something else. */
  void print(List<Problem> problems, CommandConsole console) {
    problems.stream().map(this::line).distinct().forEach(console::printMessage);
  }
}

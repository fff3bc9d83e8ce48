package dev.puttsmith.cli;

import dev.puttsmith.dsl.CheckedGame;
import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.solver.ParCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith check}. */
@Command(
    name = "check",
    sortOptions = false,
    description = {
      "Find errors, and make a quick check of each hole's par.",
      "Prints lines of 'file:line:column: severity: message [code]'."
    })
final class CheckCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files or folders. The files that they use are checked too.")
  private List<Path> paths;

  @Option(names = "--no-par", description = "Leave out the par check.")
  private boolean noPar;

  @Option(names = "--json", description = "Print the problems as JSON.")
  private boolean json;

  @Override
  ExitStatus run(CommandConsole console) {
    CommandSources sources = CommandSources.at(paths);
    List<HoleSource> holes = new SourceSelector(sources, console).holesIn(sources.all());
    List<Problem> found = new ArrayList<>(sources.problems());
    for (int index = 0; index < holes.size() && !noPar; index++) {
      if (holes.get(index).playable()) {
        found.addAll(
            holes
                .get(index)
                .problemsOf(ProgressLine.check(console, ParCheck.draft(), holes, index)));
      }
    }
    for (CourseSource course :
        noPar
            ? List.<CourseSource>of()
            : sources.all().stream().flatMap(file -> file.courses().stream()).toList()) {
      found.addAll(CheckedGame.riseProblems(course, ParCheck.draft()));
    }
    found.sort(
        Comparator.comparing((Problem problem) -> sources.nameOf(problem.file()))
            .thenComparingInt(Problem::line)
            .thenComparingInt(Problem::column));
    ProblemPrinter text = new ProblemPrinter(sources);
    Map<String, Problem> byLine = new LinkedHashMap<>();
    found.forEach(problem -> byLine.putIfAbsent(text.line(problem), problem));
    List<Problem> problems = List.copyOf(byLine.values());
    if (json) {
      console.print(JsonFormatter.of(new DataBuilder().with("problems", problems, text::json)));
    } else {
      byLine.keySet().forEach(console::printLine);
      console.printMessage(summary(sources.all(), problems));
    }
    return ExitStatus.of(problems);
  }

  private static String summary(List<Snapshot> files, List<Problem> problems) {
    return "Checked %s in %s: %s, %s"
        .formatted(
            contentOf(files),
            NumberWording.count(files.size(), "file"),
            count(problems, Severity.ERROR),
            count(problems, Severity.WARNING));
  }

  /** "10 holes", or "9 holes, 24 pieces, 3 runs". */
  private static String contentOf(List<Snapshot> files) {
    int pieces = files.stream().mapToInt(file -> file.pieces().size()).sum();
    int runs = files.stream().mapToInt(file -> file.runs().size()).sum();
    return NumberWording.count(files.stream().mapToInt(file -> file.holes().size()).sum(), "hole")
        + (pieces == 0 ? "" : ", " + NumberWording.count(pieces, "piece"))
        + (runs == 0 ? "" : ", " + NumberWording.count(runs, "run"));
  }

  private static String count(List<Problem> problems, Severity severity) {
    long number = problems.stream().filter(problem -> problem.severity() == severity).count();
    return NumberWording.count(number, severity.word());
  }
}

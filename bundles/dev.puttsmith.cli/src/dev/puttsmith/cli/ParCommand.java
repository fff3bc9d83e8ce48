package dev.puttsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.exchange.AtomicFile;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.report.CheckedHole;
import dev.puttsmith.exchange.report.ParPage;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith par}. */
@Command(
    name = "par",
    sortOptions = false,
    sortSynopsis = false,
    description = {
      "Work out par in full: the best route, and how each player fares.",
      "Results are kept in the cache, so an unchanged hole costs nothing."
    })
final class ParCommand extends Subcommand {
  @Parameters(paramLabel = "PATH", description = "A file or a folder.")
  private Path path;

  @Option(names = "--hole", paramLabel = "NAME", description = "Only this hole.")
  private Optional<String> holeName = Optional.empty();

  @Option(names = "--course", paramLabel = "NAME", description = "Only the holes of this course.")
  private Optional<String> courseName = Optional.empty();

  @Option(names = "--draft", description = "Report the quick check, as check and export use it.")
  private boolean draft;

  @Option(names = "--json", description = "Print the report as JSON.")
  private boolean json;

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also write the report as one page with pictures.")
  private Optional<Path> page = Optional.empty();

  @Override
  ExitStatus run(CommandConsole console) {
    page.ifPresent(ParCommand::refuseToOverwrite);
    CommandSources sources = CommandSources.at(List.of(path));
    SourceSelector selector = new SourceSelector(sources, console);
    SelectedHoles selected = selected(sources, selector);
    ProblemPrinter problems = new ProblemPrinter(sources);
    problems.print(selected.errors(), console);
    List<HoleSource> holes = selected.holes().stream().filter(HoleSource::playable).toList();
    ExitStatus status =
        holes.size() < selected.holes().size()
            ? ExitStatus.INPUT_HAS_ERRORS
            : ExitStatus.of(selected.errors());
    List<CheckedHole> checked = new ArrayList<>();
    List<DataBuilder> entries = new ArrayList<>();
    for (int index = 0; index < holes.size(); index++) {
      HoleSource source = holes.get(index);
      ParCheck check =
          draft ? ParCheck.draft() : ParCheck.full().withPlayers(source.snapshot().players());
      ParReport report = ProgressLine.check(console, check, holes, index);
      List<Problem> findings = source.problemsOf(report);
      status = status.orWorse(ExitStatus.of(findings));
      CheckedHole hole =
          new CheckedHole(
              source.hole(), report, findings.stream().map(ParCommand::remark).toList());
      checked.add(hole);
      if (json) {
        entries.add(ParJson.of(hole).with("findings", findings, problems::json));
      } else {
        console.print((index == 0 ? "" : "\n") + ParTable.of(hole));
        console.flush();
      }
    }
    if (json) {
      console.print(JsonFormatter.of(new DataBuilder().with("holes", entries)));
    } else if (checked.size() > 1) {
      console.print("\n" + ParTable.scorecard(checked));
    }
    if (page.isPresent() && !checked.isEmpty()) {
      write(page.get(), ParPage.of(selected.title(), checked), console);
    }
    return status;
  }

  /** The holes that were asked for, and the errors of validation that bear on them. */
  private record SelectedHoles(String title, List<HoleSource> holes, List<Problem> errors) {}

  private SelectedHoles selected(CommandSources sources, SourceSelector selector) {
    if (holeName.isPresent()) {
      HoleSource hole = selector.playableHole(holeName, courseName);
      return new SelectedHoles(hole.hole().title(), List.of(hole), List.of());
    }
    if (courseName.isPresent()) {
      CourseSource course = selector.course(courseName);
      return new SelectedHoles(course.course().title(), course.holes(), course.errors());
    }
    List<HoleSource> holes = selector.holes();
    if (holes.isEmpty() && sources.errors().isEmpty()) {
      throw CommandException.badInput(
          "There is no hole in "
              + path
              + (selector.pieces().isEmpty() ? "" : "; name a piece with --hole to play it alone"));
    }
    List<CourseSource> courses = selector.courses();
    String title =
        courses.size() == 1
            ? courses.get(0).course().title()
            : holes.size() == 1 ? holes.get(0).hole().title() : CommandSources.titleOf(path);
    return new SelectedHoles(title, holes, sources.errors());
  }

  /** A slip such as {@code par --report a.golf b.golf} must not cost a hole, nor any other file. */
  private static void refuseToOverwrite(Path file) {
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".golf")) {
      throw CommandException.usageError(
          "--report writes a web page, so it will not write to " + file);
    }
    try {
      if (Files.isRegularFile(file) && Files.size(file) > 0 && !ParPage.isAt(file)) {
        throw CommandException.usageError(
            "--report replaces only a par report, and " + file + " is none; choose another name");
      }
    } catch (IOException failure) {
      throw CommandException.cannot("read", file, failure);
    }
  }

  private static CheckedHole.Remark remark(Problem finding) {
    return new CheckedHole.Remark(finding.severity(), finding.code(), finding.message());
  }

  private static void write(Path file, String html, CommandConsole console) {
    try {
      Path folder = file.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      AtomicFile.write(file, html.getBytes(UTF_8));
    } catch (IOException failure) {
      throw CommandException.cannot("write", file, failure);
    }
    console.printMessage("Wrote " + file);
  }
}

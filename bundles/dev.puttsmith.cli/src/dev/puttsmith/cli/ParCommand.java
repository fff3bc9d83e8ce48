package dev.puttsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.exchange.AtomicFile;
import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.exchange.json.JsonText;
import dev.puttsmith.exchange.report.CheckedHole;
import dev.puttsmith.exchange.report.ParPage;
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
  Status run(Console console) {
    page.ifPresent(ParCommand::refuseToSpoil);
    Sources sources = Sources.at(List.of(path));
    Catalogue catalogue = new Catalogue(sources, console);
    Scope scope = scope(sources, catalogue);
    ProblemText problems = new ProblemText(sources);
    problems.tell(scope.errors(), console);
    List<HoleSource> holes = scope.holes().stream().filter(HoleSource::playable).toList();
    Status status =
        holes.size() < scope.holes().size() ? Status.INPUT_HAS_ERRORS : Status.of(scope.errors());
    List<CheckedHole> checked = new ArrayList<>();
    List<JsonElement> entries = new ArrayList<>();
    for (int index = 0; index < holes.size(); index++) {
      HoleSource source = holes.get(index);
      ParCheck check =
          draft ? ParCheck.draft() : ParCheck.full().withPlayers(source.snapshot().players());
      ParReport report = ProgressLine.check(console, check, holes, index);
      List<Problem> findings = source.problemsOf(report);
      status = status.orWorse(Status.of(findings));
      CheckedHole hole =
          new CheckedHole(
              source.hole(), report, findings.stream().map(ParCommand::remark).toList());
      checked.add(hole);
      if (json) {
        entries.add(ParJson.of(hole).with("findings", findings, problems::json).json());
      } else {
        console.print((index == 0 ? "" : "\n") + ParTable.of(hole));
        console.flush();
      }
    }
    if (json) {
      console.print(JsonText.of(new Fields().with("holes", entries, entry -> entry).json()));
    } else if (checked.size() > 1) {
      console.print("\n" + ParTable.scorecard(checked));
    }
    if (page.isPresent() && !checked.isEmpty()) {
      write(page.get(), ParPage.of(scope.title(), checked), console);
    }
    return status;
  }

  /** The holes that were asked for, and the errors of validation that bear on them. */
  private record Scope(String title, List<HoleSource> holes, List<Problem> errors) {}

  private Scope scope(Sources sources, Catalogue catalogue) {
    if (holeName.isPresent()) {
      HoleSource hole = catalogue.playableHole(holeName, courseName);
      return new Scope(hole.hole().title(), List.of(hole), List.of());
    }
    if (courseName.isPresent()) {
      CourseSource course = catalogue.course(courseName);
      return new Scope(course.course().title(), course.holes(), course.errors());
    }
    List<HoleSource> holes = catalogue.holes();
    if (holes.isEmpty() && sources.errors().isEmpty()) {
      throw Refusal.badInput(
          "There is no hole in "
              + path
              + (catalogue.pieces().isEmpty()
                  ? ""
                  : "; name a piece with --hole to play it alone"));
    }
    List<CourseSource> courses = catalogue.courses();
    String title =
        courses.size() == 1
            ? courses.get(0).course().title()
            : holes.size() == 1 ? holes.get(0).hole().title() : Sources.titleOf(path);
    return new Scope(title, holes, sources.errors());
  }

  /** A slip such as {@code par --report a.golf b.golf} must not cost a hole, nor any other file. */
  private static void refuseToSpoil(Path file) {
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".golf")) {
      throw Refusal.wrongCall("--report writes a web page, so it will not write to " + file);
    }
    try {
      if (Files.isRegularFile(file) && Files.size(file) > 0 && !ParPage.isAt(file)) {
        throw Refusal.wrongCall(
            "--report replaces only a par report, and " + file + " is none; choose another name");
      }
    } catch (IOException failure) {
      throw Refusal.cannot("read", file, failure);
    }
  }

  private static CheckedHole.Remark remark(Problem finding) {
    return new CheckedHole.Remark(finding.severity(), finding.code(), finding.message());
  }

  private static void write(Path file, String html, Console console) {
    try {
      Path folder = file.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      AtomicFile.write(file, html.getBytes(UTF_8));
    } catch (IOException failure) {
      throw Refusal.cannot("write", file, failure);
    }
    console.tell("Wrote " + file);
  }
}

package dev.puttsmith.cli;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Lists the courses, holes, pieces and runs in a command's files, and selects those that its
 * options name.
 */
final class SourceSelector {
  private static final Pattern RUN_OR_COURSE = Pattern.compile("(?im)^\\h*(run|course)\\h");

  private final CommandSources sources;
  private final ProblemPrinter problems;
  private final CommandConsole console;

  SourceSelector(CommandSources sources, CommandConsole console) {
    this.sources = sources;
    this.problems = new ProblemPrinter(sources);
    this.console = console;
  }

  /** Every hole in these files: those of their courses in the order of play, then the rest. */
  List<HoleSource> holesIn(List<Snapshot> files) {
    Map<List<Object>, HoleSource> holes = new LinkedHashMap<>();
    Set<String> listed = new HashSet<>();
    for (CourseSource course : coursesIn(files)) {
      for (HoleSource hole : course.holes()) {
        // Two courses may give one hole different physics, and then it counts twice.
        holes.putIfAbsent(List.of(placeOf(hole), hole.hole()), hole);
        listed.add(placeOf(hole));
      }
    }
    files.stream()
        .flatMap(file -> file.holes().stream())
        .filter(hole -> !listed.contains(placeOf(hole)))
        .forEach(hole -> holes.put(List.of(placeOf(hole), hole.hole()), hole));
    return List.copyOf(holes.values());
  }

  /** The holes that PATH is about. A file that only uses others is about theirs. */
  List<HoleSource> holes() {
    List<HoleSource> own = holesIn(sources.given());
    return own.isEmpty() ? holesIn(sources.all()) : own;
  }

  /** The courses that PATH is about. A file with holes of its own is not about those it uses. */
  List<CourseSource> courses() {
    return coursesIn(holesIn(sources.given()).isEmpty() ? sources.all() : sources.given());
  }

  /** The course of this name, or the only one. */
  CourseSource course(Optional<String> name) {
    return choose(
        "course",
        name,
        name.isPresent() ? coursesIn(sources.all()) : courses(),
        course -> course.course().name(),
        course -> placeOf(course.snapshot(), course.span()));
  }

  /** The hole of this name, or the only one; refused if it has errors. */
  HoleSource playableHole(Optional<String> name, Optional<String> course) {
    List<HoleSource> candidates =
        course.isPresent()
            ? course(course).holes().stream().distinct().toList()
            : name.isPresent() ? holesOrPiece(name.get()) : holes();
    HoleSource hole = choose("hole", name, candidates, each -> each.hole().name(), this::describe);
    List<Problem> errors = new ArrayList<>(hole.errors());
    // What could not be read of its course may be the physics that the hole is meant to have.
    coursesIn(sources.all()).stream()
        .filter(each -> !each.isWhole() && each.holes().contains(hole))
        .forEach(each -> errors.addAll(each.errors()));
    if (!errors.isEmpty() || !hole.playable()) {
      problems.print(errors, console);
      throw CommandException.badInput(
          "Hole " + hole.hole().name() + " cannot be played until these errors are mended");
    }
    return hole;
  }

  /** The run of this name, or the only one; refused if it has errors. */
  RunSource playableRun(Optional<String> name) {
    RunSource run =
        choose(
            "run",
            name,
            sources.all().stream().flatMap(file -> file.runs().stream()).toList(),
            each -> each.run().name(),
            each -> placeOf(each.snapshot(), each.span()));
    if (!run.errors().isEmpty()) {
      problems.print(run.errors(), console);
      throw CommandException.badInput(
          "Run " + run.run().name() + " cannot be played until these errors are mended");
    }
    return run;
  }

  /** Says that there is no such thing, and which there are. */
  static CommandException unknown(String kind, Optional<String> name, List<String> names) {
    return CommandException.usageError(
        "There is no "
            + kind
            + name.map(wanted -> " named '" + wanted + "'").orElse("")
            + (names.isEmpty() ? "" : ". The " + kind + "s are " + String.join(", ", names)));
  }

  /** Where no hole has the name, a piece that has it is played alone. */
  private List<HoleSource> holesOrPiece(String name) {
    List<HoleSource> holes = holesIn(sources.all());
    List<HoleSource> pieces =
        pieces().stream()
            .filter(piece -> piece.hole().name().equals(name))
            .map(piece -> piece.alone().orElse(piece))
            .toList();
    return pieces.isEmpty() || holes.stream().anyMatch(hole -> hole.hole().name().equals(name))
        ? holes
        : pieces;
  }

  List<PieceSource> pieces() {
    return sources.all().stream().flatMap(file -> file.pieces().stream()).toList();
  }

  /** For when something is not found: a syntax error may be what hides it. */
  void refuseSyntaxErrors() {
    refuse(sources.all().stream().filter(Snapshot::hasSyntaxError).toList());
  }

  /**
   * For when the only run or course is taken unasked: a file that cannot be read may have the one
   * that is meant.
   */
  void refuseHiddenChoices() {
    refuse(
        sources.given().stream()
            .filter(
                file -> file.hasSyntaxError() && file.runs().isEmpty() && file.courses().isEmpty())
            .filter(file -> RUN_OR_COURSE.matcher(file.text()).find())
            .toList());
  }

  private void refuse(List<Snapshot> broken) {
    if (!broken.isEmpty()) {
      broken.forEach(file -> problems.print(ProblemPrinter.errorsIn(file), console));
      throw CommandException.badInput(
          "Part of the text cannot be read until its errors are mended");
    }
  }

  private <T> T choose(
      String kind,
      Optional<String> name,
      List<T> candidates,
      Function<T, String> nameOf,
      Function<T, String> placeOf) {
    List<T> matches =
        candidates.stream()
            .filter(each -> name.map(nameOf.apply(each)::equals).orElse(true))
            .toList();
    if (matches.size() == 1) {
      return matches.get(0);
    }
    List<String> names = candidates.stream().map(nameOf).distinct().toList();
    if (matches.isEmpty()) {
      refuseSyntaxErrors();
      throw unknown(kind, name, names);
    }
    if (name.isEmpty()) {
      throw CommandException.usageError(
          "Choose a %s with --%s: %s".formatted(kind, kind, String.join(", ", names)));
    }
    throw CommandException.usageError(
        "'%s' names more than one %s: %s. Give a narrower PATH%s"
            .formatted(
                name.get(),
                kind,
                matches.stream().map(placeOf).collect(Collectors.joining(" and ")),
                kind.equals("hole") ? ", or --course" : ""));
  }

  private static List<CourseSource> coursesIn(List<Snapshot> files) {
    return files.stream().flatMap(file -> file.courses().stream()).toList();
  }

  private String describe(HoleSource hole) {
    Snapshot file = hole.snapshot();
    return placeOf(file, hole.nameSpan()) + " (physics " + hole.hole().physics().name() + ")";
  }

  private String placeOf(HoleSource hole) {
    return sources.nameOf(hole.snapshot().file()) + "@" + hole.span().offset();
  }

  private String placeOf(Snapshot file, Span span) {
    long line = file.text().substring(0, span.offset() + 1).lines().count();
    return sources.nameOf(file.file()) + ":" + line;
  }
}

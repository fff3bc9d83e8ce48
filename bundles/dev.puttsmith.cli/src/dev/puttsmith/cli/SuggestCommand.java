package dev.puttsmith.cli;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.HoleSuggestions;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleDials;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.solver.suggest.Suggestion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith suggest}. */
@Command(
    name = "suggest",
    sortOptions = false,
    sortSynopsis = false,
    description = {
      "Search for small edits that give a hole a par, or meet its goals.",
      "Offers up to three, each confirmed by the full check."
    })
final class SuggestCommand extends Subcommand {
  private static final int LEAST_PAR = 2;

  @Parameters(paramLabel = "PATH", description = "A file or a folder.")
  private Path path;

  @Option(names = "--hole", paramLabel = "NAME", description = "Needed if there are several.")
  private Optional<String> holeName = Optional.empty();

  @Option(names = "--course", paramLabel = "NAME", description = "As this course plays it.")
  private Optional<String> courseName = Optional.empty();

  @Option(
      names = "--par",
      paramLabel = "N",
      description = "The par to aim at. Without it: the hole's goals, or else its own par.")
  private Optional<Integer> par = Optional.empty();

  @Option(
      names = "--lock",
      paramLabel = "LAYER",
      split = ",",
      description = "Leave these alone: ground, shapes, devices.")
  private Set<HoleLayer> locked = new HashSet<>();

  @Option(
      names = "--json",
      description = "Print the suggestions as JSON, each with the whole file after it.")
  private boolean json;

  @Option(
      names = "--apply",
      paramLabel = "K",
      description = "Write suggestion K, counted from 1, into the file.")
  private Optional<Integer> apply = Optional.empty();

  @Override
  ExitStatus run(CommandConsole console) {
    if (par.filter(wanted -> wanted < LEAST_PAR || !HoleDials.PAR.allows(wanted)).isPresent()) {
      throw CommandException.usageError(
          "--par must be from %d to %.0f, not %d"
              .formatted(LEAST_PAR, HoleDials.PAR.greatest(), par.get()));
    }
    if (apply.filter(number -> number < 1).isPresent()) {
      throw CommandException.usageError("--apply counts from 1");
    }
    CommandSources sources = CommandSources.at(List.of(path));
    HoleSource source = new SourceSelector(sources, console).playableHole(holeName, courseName);
    OptionalInt wanted = wantedPar(source);
    HoleSuggestions search = new HoleSuggestions(source, sources.all());
    HoleSuggestions.Result result =
        ProgressLine.during(
            console,
            source.hole().name(),
            progress ->
                search.search(
                    wanted, locked, Runtime.getRuntime().availableProcessors(), progress));
    if (json) {
      console.print(
          JsonFormatter.of(
              new DataBuilder()
                  .with("met", result.met())
                  .with("before", result.before())
                  .with(
                      "suggestions",
                      result.suggestions(),
                      each ->
                          new DataBuilder()
                              .with("title", each.title())
                              .with("changes", each.changes())
                              .with("expected", each.expected())
                              .with("text", search.textWith(each.hole())))));
    } else {
      print(source.hole(), wanted, result, console);
    }
    if (apply.isPresent()) {
      if (apply.get() > result.suggestions().size()) {
        throw CommandException.badInput(
            "There is no suggestion " + apply.get() + ", so nothing was changed");
      }
      write(
          source.snapshot(),
          sources,
          search.textWith(result.suggestions().get(apply.get() - 1).hole()),
          console);
    }
    return ExitStatus.FINE;
  }

  private OptionalInt wantedPar(HoleSource source) {
    Hole hole = source.hole();
    if (source instanceof PieceSource
        || source.snapshot().holes().stream()
            .noneMatch(each -> each.span().equals(source.span()))) {
      throw CommandException.usageError(hole.name() + " is a piece, and has no par");
    }
    if (par.isEmpty() && !hole.goals().isStated() && hole.par().isEmpty()) {
      throw CommandException.usageError(
          hole.name() + " has neither goals nor a par; name one with --par");
    }
    return par.map(OptionalInt::of)
        .orElse(hole.goals().isStated() ? OptionalInt.empty() : hole.par());
  }

  private static void print(
      Hole hole, OptionalInt par, HoleSuggestions.Result result, CommandConsole console) {
    String aim = par.isPresent() ? "a par " + par.getAsInt() : "within its goals";
    String now =
        hole.name()
            + (result.before().isPresent()
                ? " takes " + ParReportText.strokes(result.before().getAsDouble()) + " strokes"
                : " has no score");
    if (result.met()) {
      console.printLine(now + ", and is " + aim + " already.");
    } else if (result.suggestions().isEmpty()) {
      console.printLine(now + ". No small edit was found that makes it " + aim + ".");
    } else {
      console.printLine(now + ". To make it " + aim + ":");
    }
    int number = 0;
    for (Suggestion each : result.suggestions()) {
      console.printLine(
          "  %d. %s: %s".formatted(++number, each.title(), ParReportText.strokes(each.expected())));
    }
  }

  private static void write(
      Snapshot file, CommandSources sources, String text, CommandConsole console) {
    String name = sources.nameOf(file.file());
    try {
      FormatCommand.replace(file, text);
    } catch (IOException failure) {
      throw CommandException.cannot("write", name, failure);
    }
    console.printMessage("Changed " + name);
  }
}

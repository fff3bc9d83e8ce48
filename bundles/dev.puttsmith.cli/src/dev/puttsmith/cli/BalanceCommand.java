package dev.puttsmith.cli;

import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.solver.NoRouteException;
import dev.puttsmith.solver.balance.BalanceCheck;
import dev.puttsmith.solver.balance.BalanceReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith balance}. */
@Command(
    name = "balance",
    sortOptions = false,
    sortSynopsis = false,
    description = {
      "Have the solver's players play a run many times, and report how they fare.",
      "The holes that they play are kept in the cache, so a second call takes seconds."
    })
final class BalanceCommand extends Subcommand {
  private static final int MOST_RUNS = 100_000;
  private static final int LARGEST_POOL = 500;

  @Parameters(paramLabel = "PATH", description = "A file or a folder.")
  private Path path;

  @Option(names = "--run", paramLabel = "NAME", description = "Needed if there are several.")
  private Optional<String> runName = Optional.empty();

  @Option(names = "--golfer", paramLabel = "NAME", description = "In place of the first.")
  private Optional<String> golfer = Optional.empty();

  @Option(names = "--club", paramLabel = "NAME", description = "In place of the first.")
  private Optional<String> club = Optional.empty();

  @Option(names = "--player", paramLabel = "NAME", description = "Only this player.")
  private Optional<String> player = Optional.empty();

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Runs for each player (default: ${DEFAULT-VALUE}).")
  private int runs = BalanceCheck.STANDARD_RUNS;

  @Option(
      names = "--pool",
      paramLabel = "N",
      description = "Holes to draw them from (default: ${DEFAULT-VALUE}).")
  private int pool = BalanceCheck.STANDARD_POOL;

  @Option(names = "--json", description = "Print the report as JSON.")
  private boolean json;

  @Override
  ExitStatus run(CommandConsole console) {
    refuseBeyond("--runs", runs, MOST_RUNS);
    refuseBeyond("--pool", pool, LARGEST_POOL);
    BalanceCheck balance =
        balanceOf(
            new SourceSelector(CommandSources.at(List.of(path)), console).playableRun(runName));
    BalanceReport report;
    try {
      report = ProgressLine.during(console, balance.run().name(), balance::measure);
    } catch (NoHoleException | NoRouteException unplayable) {
      throw CommandException.badInput(unplayable.getMessage());
    }
    console.print(json ? JsonFormatter.of(BalanceJson.of(report)) : BalanceTable.of(report));
    return ExitStatus.FINE;
  }

  private BalanceCheck balanceOf(RunSource source) {
    Rulebook rulebook = source.snapshot().rulebook();
    BalanceCheck balance = BalanceCheck.of(rulebook, source.run()).withSize(runs, pool);
    Loadout loadout = balance.loadout();
    if (golfer.isPresent()) {
      loadout = loadout.withGolfer(named("golfer", golfer.get(), rulebook.golfers(), Gear::name));
    }
    if (club.isPresent()) {
      loadout = loadout.withClub(named("club", club.get(), rulebook.clubs(), Gear::name));
    }
    List<Player> players = source.snapshot().players();
    return balance
        .withLoadout(loadout)
        .withPlayers(
            player.map(it -> List.of(named("player", it, players, Player::name))).orElse(players));
  }

  private static <T> T named(String kind, String name, List<T> all, Function<T, String> nameOf) {
    return all.stream()
        .filter(each -> nameOf.apply(each).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                SourceSelector.unknown(kind, Optional.of(name), all.stream().map(nameOf).toList()));
  }

  private static void refuseBeyond(String option, int value, int most) {
    if (value < 1 || value > most) {
      throw CommandException.usageError(option + " must be from 1 to " + most + ", not " + value);
    }
  }
}

package dev.puttsmith.dsl;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.solver.suggest.EditSearch;
import dev.puttsmith.solver.suggest.Suggestion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;

/** The search for edits of a hole, held to what validation says of their text. */
public final class HoleSuggestions {
  /**
   * What a search found.
   *
   * @param before the audience's score as the hole is, if they have one
   * @param met whether it needs no edit
   * @param suggestions their holes differ from the source only in what an edit can write
   */
  public record Result(OptionalDouble before, boolean met, List<Suggestion> suggestions) {}

  private final HoleSource source;
  private final Project scratch;

  /** The files are those whose texts may differ from the disk's. */
  public HoleSuggestions(HoleSource source, Collection<Snapshot> files) {
    this.source = source;
    scratch = Project.at(source.snapshot().projectFolder());
    files.forEach(file -> scratch.put(file.file(), file.text(), 0));
  }

  /**
   * Searches for edits that give the hole a par, or without one, that meet its goals.
   *
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public Result search(
      OptionalInt par, Set<HoleLayer> locked, int threads, SolverProgress progress) {
    Hole wanted =
        par.isPresent() ? EditSearch.forPar(source.hole(), par.getAsInt()) : source.hole();
    EditSearch search = new EditSearch(wanted, locked, this::hasNoError, threads);
    ParReport now =
        ParCheck.draft()
            .withThreads(threads)
            .run(source.hole().withPar(OptionalInt.empty()), progress.silent());
    boolean met = search.isMetBy(now);
    return new Result(
        now.score(),
        met,
        met
            ? List.of()
            : search.run(progress).stream()
                .map(
                    each ->
                        new Suggestion(
                            each.title(),
                            each.changes(),
                            each.hole().withGoals(source.hole().goals()),
                            each.expected()))
                .toList());
  }

  /** The whole file, with the hole as wanted. */
  public String textWith(Hole wanted) {
    return source.editTo("Suggestion", wanted).appliedTo(source.snapshot().text());
  }

  private boolean hasNoError(Hole wanted) {
    Path file = source.snapshot().file();
    scratch.put(file, textWith(wanted), 0);
    try {
      return errorsIn(scratch.snapshot(file)) <= errorsIn(source.snapshot());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static long errorsIn(Snapshot file) {
    return file.problems().stream().filter(Problem::isError).count();
  }
}

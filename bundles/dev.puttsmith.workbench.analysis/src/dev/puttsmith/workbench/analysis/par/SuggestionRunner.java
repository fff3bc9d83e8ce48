package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.dsl.HoleSuggestions;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.solver.suggest.Suggestion;
import dev.puttsmith.workbench.core.EditProposals;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Runs one search for edits at a time in the background, and applies what it finds. */
@Creatable
@Singleton
public final class SuggestionRunner {
  /**
   * A search.
   *
   * @param par empty for the hole's goals
   * @param result empty while it runs
   */
  record Search(HoleId id, Hole hole, OptionalInt par, Optional<HoleSuggestions.Result> result) {
    String aim() {
      return par.isPresent() ? "a par " + par.getAsInt() : "meet its goals";
    }

    List<Suggestion> suggestions() {
      return result.map(HoleSuggestions.Result::suggestions).orElse(List.of());
    }

    /** What to say in place of suggestions. */
    String message() {
      return result
          .map(
              found ->
                  found.met()
                      ? (par.isPresent()
                          ? "This hole plays as " + aim() + " already."
                          : "This hole meets its goals already.")
                      : "No small edit was found that makes this hole " + aim() + ".")
          .orElse("Looking for edits that make this hole " + aim() + "…");
    }
  }

  @Inject private Workspace workspace;
  @Inject private ParActions actions;
  @Inject private EditProposals proposals;

  private final IObservableValue<Optional<Search>> latest =
      new WritableValue<>(Optional.empty(), null);
  private JobSlot job;

  @PostConstruct
  void create(Realm ui, WorkbenchSelection selection) {
    job = new JobSlot(ui);
    // What is found holds only for the hole that was searched.
    selection
        .hole()
        .addChangeListener(
            event -> {
              if (search()
                  .filter(
                      search ->
                          actions
                              .shownHole()
                              .filter(
                                  shown ->
                                      shown.id().equals(search.id)
                                          && shown.hole().equals(search.hole))
                              .isEmpty())
                  .isPresent()) {
                close();
              }
            });
  }

  Optional<Search> search() {
    return latest.getValue();
  }

  OptionalDouble progress() {
    return job.progress().getValue();
  }

  boolean canStart() {
    return actions.presentation().filter(ParPresentation::sound).isPresent();
  }

  void start(OptionalInt par) {
    actions.show("part.par");
    actions
        .shownHole()
        .ifPresent(
            shown ->
                workspace.whenParsed(
                    shown.id().file(),
                    snapshot ->
                        actions
                            .shownHole()
                            .filter(any -> canStart())
                            .ifPresent(parsed -> start(parsed, par))));
  }

  private void start(ShownHole shown, OptionalInt par) {
    List<Snapshot> files = List.copyOf(workspace.snapshots().getValue().values());
    Set<HoleLayer> locked = proposals.locked();
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    latest.setValue(Optional.of(new Search(shown.id(), shown.hole(), par, Optional.empty())));
    job.startVisibly(
        "Suggestions for " + shown.hole().title(),
        progress ->
            new HoleSuggestions(shown.source(), files).search(par, locked, threads, progress),
        result ->
            latest.setValue(
                Optional.of(new Search(shown.id(), shown.hole(), par, Optional.of(result)))),
        this::close);
  }

  /** Cancels the search, or puts its results away. */
  void close() {
    job.cancel();
    pointAt(Optional.empty());
    latest.setValue(Optional.empty());
  }

  void pointAt(Optional<Suggestion> suggestion) {
    Optional<Hole> wanted = suggestion.map(Suggestion::hole);
    if (!wanted.equals(proposals.pointedAt().getValue())) {
      proposals.pointedAt().setValue(wanted);
    }
  }

  void apply(Suggestion suggestion) {
    close();
    actions
        .shownHole()
        .ifPresent(shown -> workspace.edit(shown, suggestion.title(), suggestion.hole()));
  }
}

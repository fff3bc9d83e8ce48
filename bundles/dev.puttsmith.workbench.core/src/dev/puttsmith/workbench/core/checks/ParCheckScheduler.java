package dev.puttsmith.workbench.core.checks;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Decides which hole is checked next. Drafts and full checks have a job each, so that a long full
 * check is neither lost to an edit elsewhere nor keeps the shown hole waiting.
 */
public final class ParCheckScheduler implements ParChecks, AutoCloseable {
  /** Drafts wait for a pause in the typing or the painting. */
  private static final int PAUSE_MILLIS = 250;

  private final Realm ui;
  private final WorkbenchSelection selection;
  private final IObservableValue<Map<HoleId, ParState>> states;
  private final ParCheckSolver solver;
  private final JobSlot draftJob;
  private final JobSlot fullJob;
  private final JobSlot forecastJob;
  private final Set<HoleId> wantedInFull = new LinkedHashSet<>();
  private Map<HoleId, HoleParStatus> statuses = Map.of();
  private ParCheckOrder lastDraft;
  private ParCheckOrder lastFull;
  private Hole forecasted;
  private int edits;
  private boolean everyone;
  private boolean paused = true;

  public ParCheckScheduler(
      Realm ui, Workspace workspace, WorkbenchSelection selection, ParCheckSolver solver) {
    this.ui = ui;
    this.selection = selection;
    states = new WritableValue<>(ui, Map.of(), null);
    this.solver = solver;
    draftJob = new JobSlot(ui);
    fullJob = new JobSlot(ui);
    forecastJob = new JobSlot(ui);
    fullJob.progress().addChangeListener(event -> ui.asyncExec(this::schedule));
    workspace.snapshots().addValueChangeListener(event -> update(event.diff.getNewValue()));
    selection.hole().addChangeListener(event -> shownChanged());
  }

  @Override
  public IObservableValue<Map<HoleId, ParState>> states() {
    return states;
  }

  @Override
  public void runFull(List<HoleId> holes) {
    wantedInFull.addAll(holes);
    schedule();
  }

  @Override
  public void cancelFull() {
    wantedInFull.clear();
    schedule();
  }

  @Override
  public void followAllPlayers() {
    everyone = true;
    ui.asyncExec(this::schedule);
  }

  @Override
  public void close() {
    statuses = Map.of();
    draftJob.cancel();
    fullJob.cancel();
    forecastJob.cancel();
  }

  private void update(Map<Path, Snapshot> snapshots) {
    Map<HoleId, HoleParStatus> next = new LinkedHashMap<>();
    statuses.forEach(
        (id, status) -> {
          if (snapshots.containsKey(id.file()) && snapshots.get(id.file()).hasSyntaxError()) {
            status.suspend();
            next.put(id, status);
          }
        });
    snapshots.values().stream()
        .filter(snapshot -> !snapshot.hasSyntaxError())
        .flatMap(snapshot -> snapshot.holes().stream())
        .forEach(source -> next.computeIfAbsent(HoleId.of(source), id -> statusOf(id, source)));
    statuses = next;
    dropObsoleteFullCheck();
    // The solver keeps its measurements, so such a check takes a moment.
    statuses.keySet().stream()
        .filter(id -> statuses.get(id).needsNewVerdict())
        .forEach(wantedInFull::add);
    awaitPause();
    schedule();
  }

  private void shownChanged() {
    selection
        .hole()
        .getValue()
        .filter(shown -> shown.piece().isEmpty() && statuses.containsKey(shown.id()))
        .ifPresent(this::follow);
    dropObsoleteFullCheck();
    ui.asyncExec(this::schedule);
  }

  private void follow(ShownHole shown) {
    HoleParStatus status = statuses.get(shown.id());
    status.follow(shown.hole());
    if (!shown.hole().equals(forecasted)) {
      forecasted = shown.hole();
      Supplier<OptionalDouble> work = status.forecasting(shown.hole());
      forecastJob.start(
          "First figure for par",
          progress -> shown.playable() ? work.get() : OptionalDouble.empty(),
          score -> {
            status.recordForecast(score);
            schedule();
          });
    }
  }

  private void dropObsoleteFullCheck() {
    if (fullJob.isBusy() && isObsolete(lastFull)) {
      wantedInFull.remove(lastFull.hole());
    }
  }

  private HoleParStatus statusOf(HoleId id, HoleSource source) {
    HoleParStatus status = statuses.getOrDefault(id, new HoleParStatus(source));
    status.update(source);
    return status;
  }

  private void awaitPause() {
    int edit = ++edits;
    paused = false;
    ui.timerExec(
        PAUSE_MILLIS,
        () -> {
          if (edit == edits) {
            paused = true;
            schedule();
          }
        });
  }

  private void finished(ParCheckOrder order, Optional<ParReport> report) {
    boolean full = report.filter(found -> found.effort() == SolverEffort.FULL).isPresent();
    statuses
        .get(order.hole())
        .recordResult(order.subject(), full ? ParCheckDepth.FULL : order.depth(), report);
    schedule();
  }

  private void schedule() {
    wantedInFull.removeIf(id -> !needs(id, ParCheckDepth.FULL));
    if (fullJob.isBusy() && !wantedInFull.contains(lastFull.hole())) {
      fullJob.cancel();
    }
    if (!fullJob.isBusy()) {
      wantedInFull.stream()
          .flatMap(id -> order(id, ParCheckDepth.FULL).stream())
          .findFirst()
          .ifPresent(this::startFull);
    }
    Optional<HoleId> shown = selection.hole().getValue().map(ShownHole::id);
    Optional<HoleId> urgent = shown.filter(id -> needs(id, ParCheckDepth.AUDIENCE));
    if (draftJob.isBusy()
        && (isObsolete(lastDraft)
            || urgent.filter(id -> !id.equals(lastDraft.hole())).isPresent())) {
      draftJob.cancel();
    }
    boolean awaitsParse = urgent.filter(id -> statuses.get(id).isOutdated()).isPresent();
    if (paused && !awaitsParse && !draftJob.isBusy()) {
      nextDraft(shown).ifPresent(this::startDraft);
    }
    publish(shown);
  }

  private void startFull(ParCheckOrder order) {
    lastFull = order;
    fullJob.startVisibly(
        "Full par check of " + order.subject().hole().title(),
        progress -> order.run(solver, progress),
        report -> finished(order, Optional.of(report)),
        this::cancelFull);
  }

  private void startDraft(ParCheckOrder order) {
    lastDraft = order;
    draftJob.start(
        "Draft par check",
        progress -> order.run(solver, progress),
        report -> finished(order, Optional.of(report)),
        () -> finished(order, Optional.empty()));
  }

  private Optional<ParCheckOrder> nextDraft(Optional<HoleId> shown) {
    Set<HoleId> others = wantedInFull.isEmpty() ? statuses.keySet() : Set.of();
    Stream<ParCheckOrder> later =
        Stream.of(
                ParCheckDepth.AUDIENCE, everyone ? ParCheckDepth.EVERYONE : ParCheckDepth.AUDIENCE)
            .flatMap(depth -> others.stream().flatMap(id -> order(id, depth).stream()));
    return shown
        .flatMap(
            id ->
                order(id, ParCheckDepth.AUDIENCE)
                    .or(
                        () ->
                            wantedInFull.contains(id)
                                ? Optional.empty()
                                : order(id, ParCheckDepth.EVERYONE)))
        .or(later::findFirst);
  }

  private Optional<ParCheckOrder> order(HoleId id, ParCheckDepth depth) {
    return needs(id, depth) && !statuses.get(id).isOutdated()
        ? Optional.of(new ParCheckOrder(id, statuses.get(id).subject(), depth))
        : Optional.empty();
  }

  private boolean needs(HoleId id, ParCheckDepth depth) {
    return statuses.containsKey(id) && statuses.get(id).needs(depth);
  }

  private boolean isObsolete(ParCheckOrder order) {
    return !needs(order.hole(), order.depth())
        || statuses.get(order.hole()).isOutdated()
        || !statuses.get(order.hole()).subject().measuresLike(order.subject());
  }

  private void publish(Optional<HoleId> shown) {
    Map<HoleId, ParState> next = new LinkedHashMap<>();
    statuses.forEach(
        (id, status) -> {
          ParCheckDepth due =
              shown.filter(id::equals).isPresent()
                  ? ParCheckDepth.EVERYONE
                  : ParCheckDepth.AUDIENCE;
          Optional<SolverEffort> running =
              wantedInFull.contains(id)
                  ? Optional.of(SolverEffort.FULL)
                  : Optional.of(SolverEffort.DRAFT).filter(draft -> status.needs(due));
          double progress =
              fullJob.isBusy() && lastFull.hole().equals(id)
                  ? fullJob.progress().getValue().orElse(0)
                  : 0;
          next.put(id, status.state(running, progress));
        });
    if (!next.equals(states.getValue())) {
      states.setValue(Collections.unmodifiableMap(next));
    }
  }
}

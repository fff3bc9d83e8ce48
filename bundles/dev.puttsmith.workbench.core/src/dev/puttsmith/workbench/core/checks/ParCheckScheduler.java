package dev.puttsmith.workbench.core.checks;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Decides which hole is checked next. Drafts and full checks have a worker each, so that a long
 * full check is neither lost to an edit elsewhere nor keeps the shown hole waiting.
 */
public final class ParCheckScheduler implements ParChecks, AutoCloseable {
  /** Drafts wait for a pause in the typing or the painting. */
  private static final int PAUSE_MILLIS = 250;

  private final Realm ui;
  private final WorkbenchSelection selection;
  private final IObservableValue<Map<HoleId, ParState>> states;
  private final ParCheckWorker draftWorker;
  private final ParCheckWorker fullWorker;
  private final Set<HoleId> wantedInFull = new LinkedHashSet<>();
  private Map<HoleId, HoleParStatus> statuses = Map.of();
  private int edits;
  private boolean paused = true;

  public ParCheckScheduler(
      Realm ui, Workspace workspace, WorkbenchSelection selection, ParCheckSolver solver) {
    this.ui = ui;
    this.selection = selection;
    states = new WritableValue<>(ui, Map.of(), null);
    draftWorker = new ParCheckWorker("Draft par check", ui, solver, this::finished);
    fullWorker = new ParCheckWorker("Full par check", ui, solver, this::finished);
    workspace.snapshots().addValueChangeListener(event -> update(event.diff.getNewValue()));
    selection.hole().addChangeListener(event -> ui.asyncExec(this::schedule));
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
  public void close() {
    statuses = Map.of();
    draftWorker.close();
    fullWorker.close();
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
    fullWorker.job().filter(this::isObsolete).ifPresent(job -> wantedInFull.remove(job.hole()));
    // The solver keeps its measurements, so such a check takes a moment.
    statuses.keySet().stream()
        .filter(id -> statuses.get(id).needsNewVerdict())
        .forEach(wantedInFull::add);
    awaitPause();
    schedule();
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

  private void finished(ParCheckJob job, Optional<ParReport> report) {
    boolean full = report.filter(found -> found.effort() == SolverEffort.FULL).isPresent();
    statuses
        .get(job.hole())
        .recordResult(job.subject(), full ? ParCheckDepth.FULL : job.depth(), report);
    schedule();
  }

  private void schedule() {
    wantedInFull.removeIf(id -> !needs(id, ParCheckDepth.FULL));
    fullWorker.cancelIf(job -> !wantedInFull.contains(job.hole()));
    if (fullWorker.job().isEmpty()) {
      wantedInFull.stream()
          .findFirst()
          .ifPresent(id -> fullWorker.start(job(id, ParCheckDepth.FULL)));
    }
    Optional<HoleId> shown = selection.hole().getValue().map(ShownHole::id);
    Optional<HoleId> urgent = shown.filter(id -> needs(id, ParCheckDepth.REGULAR));
    draftWorker.cancelIf(
        job -> isObsolete(job) || urgent.filter(id -> !id.equals(job.hole())).isPresent());
    if (paused && draftWorker.job().isEmpty()) {
      nextDraft(shown).ifPresent(draftWorker::start);
    }
    publish(shown);
  }

  private Optional<ParCheckJob> nextDraft(Optional<HoleId> shown) {
    Stream<HoleId> others = wantedInFull.isEmpty() ? statuses.keySet().stream() : Stream.empty();
    return shown
        .flatMap(
            id ->
                draft(id, ParCheckDepth.REGULAR)
                    .or(
                        () ->
                            wantedInFull.contains(id)
                                ? Optional.empty()
                                : draft(id, ParCheckDepth.EVERYONE)))
        .or(() -> others.flatMap(id -> draft(id, ParCheckDepth.REGULAR).stream()).findFirst());
  }

  private Optional<ParCheckJob> draft(HoleId id, ParCheckDepth depth) {
    return needs(id, depth) ? Optional.of(job(id, depth)) : Optional.empty();
  }

  private ParCheckJob job(HoleId id, ParCheckDepth depth) {
    return new ParCheckJob(
        id, statuses.get(id).subject(), depth, () -> ui.asyncExec(this::schedule));
  }

  private boolean needs(HoleId id, ParCheckDepth depth) {
    return statuses.containsKey(id) && statuses.get(id).needs(depth);
  }

  private boolean isObsolete(ParCheckJob job) {
    return !needs(job.hole(), job.depth())
        || !statuses.get(job.hole()).subject().measuresLike(job.subject());
  }

  private void publish(Optional<HoleId> shown) {
    Map<HoleId, ParState> next = new LinkedHashMap<>();
    statuses.forEach(
        (id, status) -> {
          ParCheckDepth due =
              shown.filter(id::equals).isPresent() ? ParCheckDepth.EVERYONE : ParCheckDepth.REGULAR;
          Optional<SolverEffort> running =
              wantedInFull.contains(id)
                  ? Optional.of(SolverEffort.FULL)
                  : Optional.of(SolverEffort.DRAFT).filter(draft -> status.needs(due));
          double progress =
              fullWorker
                  .job()
                  .filter(job -> job.hole().equals(id))
                  .map(ParCheckJob::fractionDone)
                  .orElse(0.0);
          next.put(id, status.state(running, progress));
        });
    if (!next.equals(states.getValue())) {
      states.setValue(Collections.unmodifiableMap(next));
    }
  }
}

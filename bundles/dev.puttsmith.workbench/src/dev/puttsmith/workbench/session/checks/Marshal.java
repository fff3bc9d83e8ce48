package dev.puttsmith.workbench.session.checks;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.solver.Effort;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.workbench.session.HoleId;
import dev.puttsmith.workbench.session.ParChecks;
import dev.puttsmith.workbench.session.ParState;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.ShownHole;
import dev.puttsmith.workbench.session.Workspace;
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
 * Decides which hole is checked next. Drafts and full checks have a worker each, so that a long full
 * check is neither lost to an edit elsewhere nor keeps the shown hole waiting.
 */
public final class Marshal implements ParChecks, AutoCloseable {
  /** Drafts wait for a pause in the typing or the painting. */
  private static final int PAUSE_MILLIS = 250;

  private final Realm ui;
  private final Selection selection;
  private final IObservableValue<Map<HoleId, ParState>> states;
  private final Lane drafts;
  private final Lane fulls;
  private final Set<HoleId> wantedInFull = new LinkedHashSet<>();
  private Map<HoleId, Ledger> ledgers = Map.of();
  private int edits;
  private boolean paused = true;

  public Marshal(Realm ui, Workspace workspace, Selection selection, Solver solver) {
    this.ui = ui;
    this.selection = selection;
    states = new WritableValue<>(ui, Map.of(), null);
    drafts = new Lane("Draft par check", ui, solver, this::finished);
    fulls = new Lane("Full par check", ui, solver, this::finished);
    workspace.snapshots().addValueChangeListener(event -> update(event.diff.getNewValue()));
    selection.hole().addChangeListener(event -> ui.asyncExec(this::proceed));
  }

  @Override
  public IObservableValue<Map<HoleId, ParState>> states() {
    return states;
  }

  @Override
  public void runFull(List<HoleId> holes) {
    wantedInFull.addAll(holes);
    proceed();
  }

  @Override
  public void cancelFull() {
    wantedInFull.clear();
    proceed();
  }

  @Override
  public void close() {
    ledgers = Map.of();
    drafts.close();
    fulls.close();
  }

  private void update(Map<Path, Snapshot> snapshots) {
    Map<HoleId, Ledger> next = new LinkedHashMap<>();
    ledgers.forEach(
        (id, ledger) -> {
          if (snapshots.containsKey(id.file()) && snapshots.get(id.file()).hasSyntaxError()) {
            ledger.suspend();
            next.put(id, ledger);
          }
        });
    snapshots.values().stream()
        .filter(snapshot -> !snapshot.hasSyntaxError())
        .flatMap(snapshot -> snapshot.holes().stream())
        .forEach(source -> next.computeIfAbsent(HoleId.of(source), id -> ledgerOf(id, source)));
    ledgers = next;
    fulls.job().filter(this::isObsolete).ifPresent(job -> wantedInFull.remove(job.hole()));
    // The solver keeps its measurements, so such a check takes a moment.
    ledgers.keySet().stream()
        .filter(id -> ledgers.get(id).needsNewVerdict())
        .forEach(wantedInFull::add);
    awaitPause();
    proceed();
  }

  private Ledger ledgerOf(HoleId id, HoleSource source) {
    Ledger ledger = ledgers.getOrDefault(id, new Ledger(source));
    ledger.update(source);
    return ledger;
  }

  private void awaitPause() {
    int edit = ++edits;
    paused = false;
    ui.timerExec(
        PAUSE_MILLIS,
        () -> {
          if (edit == edits) {
            paused = true;
            proceed();
          }
        });
  }

  private void finished(Job job, Optional<ParReport> report) {
    boolean full = report.filter(found -> found.effort() == Effort.FULL).isPresent();
    ledgers.get(job.hole()).enter(job.subject(), full ? Depth.FULL : job.depth(), report);
    proceed();
  }

  private void proceed() {
    wantedInFull.removeIf(id -> !needs(id, Depth.FULL));
    fulls.cancelIf(job -> !wantedInFull.contains(job.hole()));
    if (fulls.job().isEmpty()) {
      wantedInFull.stream().findFirst().ifPresent(id -> fulls.start(job(id, Depth.FULL)));
    }
    Optional<HoleId> shown = selection.hole().getValue().map(ShownHole::id);
    Optional<HoleId> urgent = shown.filter(id -> needs(id, Depth.REGULAR));
    drafts.cancelIf(
        job -> isObsolete(job) || urgent.filter(id -> !id.equals(job.hole())).isPresent());
    if (paused && drafts.job().isEmpty()) {
      nextDraft(shown).ifPresent(drafts::start);
    }
    publish(shown);
  }

  private Optional<Job> nextDraft(Optional<HoleId> shown) {
    Stream<HoleId> others = wantedInFull.isEmpty() ? ledgers.keySet().stream() : Stream.empty();
    return shown
        .flatMap(
            id ->
                draft(id, Depth.REGULAR)
                    .or(
                        () ->
                            wantedInFull.contains(id)
                                ? Optional.empty()
                                : draft(id, Depth.EVERYONE)))
        .or(() -> others.flatMap(id -> draft(id, Depth.REGULAR).stream()).findFirst());
  }

  private Optional<Job> draft(HoleId id, Depth depth) {
    return needs(id, depth) ? Optional.of(job(id, depth)) : Optional.empty();
  }

  private Job job(HoleId id, Depth depth) {
    return new Job(id, ledgers.get(id).subject(), depth, () -> ui.asyncExec(this::proceed));
  }

  private boolean needs(HoleId id, Depth depth) {
    return ledgers.containsKey(id) && ledgers.get(id).needs(depth);
  }

  private boolean isObsolete(Job job) {
    return !needs(job.hole(), job.depth())
        || !ledgers.get(job.hole()).subject().measuresLike(job.subject());
  }

  private void publish(Optional<HoleId> shown) {
    Map<HoleId, ParState> next = new LinkedHashMap<>();
    ledgers.forEach(
        (id, ledger) -> {
          Depth due = shown.filter(id::equals).isPresent() ? Depth.EVERYONE : Depth.REGULAR;
          Optional<Effort> running =
              wantedInFull.contains(id)
                  ? Optional.of(Effort.FULL)
                  : Optional.of(Effort.DRAFT).filter(draft -> ledger.needs(due));
          double progress =
              fulls.job().filter(job -> job.hole().equals(id)).map(Job::share).orElse(0.0);
          next.put(id, ledger.state(running, progress));
        });
    if (!next.equals(states.getValue())) {
      states.setValue(Collections.unmodifiableMap(next));
    }
  }
}

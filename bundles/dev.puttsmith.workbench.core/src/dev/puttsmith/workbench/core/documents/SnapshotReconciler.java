package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.ProfilingMilestones;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Keeps a project's snapshots in step with its texts. Parsing and validation run in a job, the
 * edited files first, and any newer change supersedes it. So a snapshot is of its file's present
 * text at the moment it is published.
 */
final class SnapshotReconciler {
  private record Text(String content, long version) {}

  private record Waiting(Path file, Consumer<Snapshot> action) {}

  private final Realm ui;
  private final JobSlot reader;
  private final IObservableValue<Map<Path, Snapshot>> snapshots;
  private final IObservableValue<Set<Path>> files;
  private final IObservableValue<Optional<String>> status;
  private final Map<Path, Text> given = new HashMap<>();
  private final List<Waiting> waiting = new ArrayList<>();

  /** How many were waiting when the running action began; its follow-ups go before them. */
  private int askedLater;

  private Project project;
  private long lastVersion;

  /** Those that the last whole reading covered. */
  private Set<Path> covered = Set.of();

  private boolean listed;
  private Optional<String> unlisted = Optional.empty();
  private boolean due;

  /** The user has cancelled the loading, so only what they open is read. */
  private boolean stopped;

  SnapshotReconciler(Realm ui) {
    this.ui = ui;
    reader = new JobSlot(ui);
    snapshots = new WritableValue<>(ui, Map.of(), null);
    files = new WritableValue<>(ui, Set.of(), null);
    status = new WritableValue<>(ui, Optional.empty(), null);
  }

  IObservableValue<Map<Path, Snapshot>> snapshots() {
    return snapshots;
  }

  IObservableValue<Set<Path>> files() {
    return files;
  }

  IObservableValue<Optional<String>> status() {
    return status;
  }

  Project project() {
    return project;
  }

  void switchProject(Project newProject) {
    close();
    project = newProject;
    given.clear();
    covered = Set.of();
    stopped = false;
    files.setValue(Set.of());
    showStatus(Optional.of("Reading the project…"));
    snapshots.setValue(Map.of());
  }

  /**
   * Sets the files to read, once the project's folder has been listed. Those that they use are read
   * too.
   *
   * @param failure why it could not be listed
   */
  void setFiles(Set<Path> newFiles, Optional<String> failure) {
    if (!listed || !newFiles.equals(files.getValue()) || !failure.equals(unlisted)) {
      listed = true;
      unlisted = failure;
      files.setValue(Set.copyOf(newFiles));
      reconcileLater();
    }
  }

  boolean isListed() {
    return listed;
  }

  /** Goes on with a loading that the user has cancelled. */
  void resume() {
    if (stopped) {
      stopped = false;
      reconcileLater();
    }
  }

  /** Gives a file's text. It gets a new version, never used before, unless it is the same. */
  void put(Path file, String content) {
    Optional<Text> same = known(file).filter(text -> text.content().equals(content));
    if (same.isPresent() && given.containsKey(file)) {
      return;
    }
    Text text = same.orElseGet(() -> new Text(content, ++lastVersion));
    given.put(file, text);
    project.put(file, content, text.version());
    reconcileLater();
  }

  void forget(Path file) {
    given.remove(file);
    project.forget(file);
    reconcileLater();
  }

  /** Whether the edit was computed from its file's text as that is now. */
  boolean isCurrent(FileEdit edit) {
    // A key and a backspace make new versions, but leave the text that the views still show.
    return known(edit.file()).map(Text::version).orElse(0L) == edit.version()
        || currentSnapshot(edit.file()).filter(now -> now.version() == edit.version()).isPresent();
  }

  /** The file's snapshot, unless its text has got ahead of it. */
  Optional<Snapshot> currentSnapshot(Path file) {
    return Optional.ofNullable(snapshots.getValue().get(file))
        .filter(read -> !given.containsKey(file) || given.get(file).content().equals(read.text()));
  }

  /** Whether the snapshots have caught up with all that is known of the texts. */
  boolean isIdle() {
    return listed && !due && !reader.isBusy();
  }

  void whenParsed(Path file, Consumer<Snapshot> action) {
    waiting.add(waiting.size() - Math.min(askedLater, waiting.size()), new Waiting(file, action));
    runWaiting();
  }

  void close() {
    listed = false;
    waiting.clear();
    reader.cancel();
  }

  private Optional<Text> known(Path file) {
    return Optional.ofNullable(given.get(file))
        .or(() -> currentSnapshot(file).map(read -> new Text(read.text(), read.version())));
  }

  /** Starts once the UI thread has finished what it is doing, which may change more. */
  private void reconcileLater() {
    reader.cancel();
    if (!listed) {
      return;
    }
    if (isLoading()) {
      showStatus(Optional.of(loadingName() + "…"));
    }
    if (!due) {
      due = true;
      ui.asyncExec(
          () -> {
            due = false;
            if (listed) {
              readEdited();
            }
          });
    }
  }

  private void readEdited() {
    // A project appears whole, or its first hole would be that of whichever file came first.
    List<Path> edited =
        given.keySet().stream()
            .filter(snapshots.getValue()::containsKey)
            .filter(file -> files.getValue().contains(file) && currentSnapshot(file).isEmpty())
            .toList();
    if (edited.isEmpty()) {
      readAll();
      return;
    }
    Project source = project;
    reader.start(
        "Reading the edited files",
        progress -> edited.stream().flatMap(file -> snapshotOf(source, file).stream()).toList(),
        read -> {
          Map<Path, Snapshot> all = new TreeMap<>(snapshots.getValue());
          read.forEach(snapshot -> all.put(snapshot.file(), snapshot));
          readAll();
          publish(all);
        });
  }

  private void readAll() {
    Project source = project;
    Set<Path> all = new HashSet<>(files.getValue());
    if (stopped) {
      all.removeIf(file -> !given.containsKey(file) && !covered.contains(file));
    }
    Consumer<Map<Path, Snapshot>> done = read -> publishWhole(all, read);
    if (isLoading()) {
      reader.startVisibly(loadingName(), progress -> load(source, all, progress), done, this::stop);
    } else {
      reader.start("Checking the project", progress -> snapshotAll(source, all, progress), done);
    }
  }

  private boolean isLoading() {
    return !stopped && !covered.containsAll(files.getValue());
  }

  private String loadingName() {
    return "Reading " + NumberWording.count(files.getValue().size(), "file");
  }

  private void stop() {
    stopped = true;
    reconcileLater();
    showOutcome();
  }

  private void publishWhole(Set<Path> all, Map<Path, Snapshot> read) {
    covered = all;
    publish(read);
    if (!isLoading()) {
      showOutcome();
    }
    waiting.removeIf(each -> !due && !read.containsKey(each.file()));
    ui.asyncExec(() -> ProfilingMilestones.mark("confirmed"));
  }

  private void showOutcome() {
    long unread = files.getValue().stream().filter(file -> !covered.contains(file)).count();
    showStatus(
        unlisted
            .map(reason -> "The project's folder cannot be read: " + reason)
            .or(
                () ->
                    Optional.of("Reading was stopped, with %s unread")
                        .filter(any -> unread > 0)
                        .map(words -> words.formatted(NumberWording.count(unread, "file")))));
  }

  private void showStatus(Optional<String> text) {
    if (!text.equals(status.getValue())) {
      status.setValue(text);
    }
  }

  private void publish(Map<Path, Snapshot> all) {
    if (!all.equals(snapshots.getValue())) {
      snapshots.setValue(Collections.unmodifiableMap(all));
    }
    runWaiting();
  }

  /** An action that edits its file leaves those after it to wait for the next parse. */
  private void runWaiting() {
    for (Waiting next : List.copyOf(waiting)) {
      currentSnapshot(next.file())
          .filter(any -> waiting.remove(next))
          .ifPresent(read -> run(next, read));
    }
  }

  private void run(Waiting next, Snapshot read) {
    int before = askedLater;
    askedLater = waiting.size();
    try {
      next.action().accept(read);
    } finally {
      askedLater = before;
    }
  }

  /** Parses file by file, since the first snapshot may need them all and could not be cancelled. */
  private static Map<Path, Snapshot> load(Project source, Set<Path> all, SolverProgress progress) {
    int parsed = 0;
    for (Path file : all) {
      if (progress.cancelled()) {
        return Map.of();
      }
      try {
        source.parse(file);
      } catch (IOException unreadable) {
        // It gets no snapshot either.
      }
      progress.reached(0.5 * ++parsed / all.size());
    }
    return snapshotAll(source, all, progress);
  }

  private static Map<Path, Snapshot> snapshotAll(
      Project source, Set<Path> all, SolverProgress progress) {
    Map<Path, Snapshot> read = new TreeMap<>();
    Deque<Path> unread = new ArrayDeque<>(all);
    while (!unread.isEmpty() && !progress.cancelled()) {
      Path file = unread.remove();
      if (!read.containsKey(file)) {
        snapshotOf(source, file)
            .ifPresent(
                snapshot -> {
                  read.put(file, snapshot);
                  unread.addAll(snapshot.used());
                  snapshot.errorsElsewhere().forEach(error -> unread.add(error.file()));
                });
        progress.reached(Math.min(1, 0.5 + 0.5 * read.size() / all.size()));
      }
    }
    return read;
  }

  /**
   * The user hears why a file is unreadable on opening it, or from the {@code use} that names it.
   */
  private static Optional<Snapshot> snapshotOf(Project source, Path file) {
    try {
      return Optional.of(source.snapshot(file));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}

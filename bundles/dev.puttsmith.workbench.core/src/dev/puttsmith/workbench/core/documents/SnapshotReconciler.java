package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.workbench.core.BackgroundThreads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Keeps a project's snapshots in step with its texts. Parsing and validation run off the UI thread,
 * the file that changed last first, and any newer change supersedes it.
 */
final class SnapshotReconciler {
  private record Text(String content, long version) {}

  private final Realm ui;
  private final ExecutorService reader = BackgroundThreads.worker("Reader");
  private final IObservableValue<Map<Path, Snapshot>> snapshots;
  private final Map<Path, Text> given = new HashMap<>();
  private volatile Project project;
  private volatile long generation;
  private final IObservableValue<Set<Path>> files;
  private final ProjectLoadProgress progress;

  /** Those that the last whole reading covered. */
  private Set<Path> covered = Set.of();

  private boolean listed;
  private Optional<String> unlisted = Optional.empty();
  private Optional<Path> changedLast = Optional.empty();

  SnapshotReconciler(Realm ui) {
    this.ui = ui;
    snapshots = new WritableValue<>(ui, Map.of(), null);
    files = new WritableValue<>(ui, Set.of(), null);
    progress = new ProjectLoadProgress(ui);
  }

  IObservableValue<Map<Path, Snapshot>> snapshots() {
    return snapshots;
  }

  IObservableValue<Set<Path>> files() {
    return files;
  }

  IObservableValue<Optional<String>> progress() {
    return progress.label();
  }

  Project project() {
    return project;
  }

  void switchProject(Project newProject) {
    project = newProject;
    generation++;
    given.clear();
    files.setValue(Set.of());
    covered = Set.of();
    listed = false;
    progress.listing();
    changedLast = Optional.empty();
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
      if (!covered.containsAll(newFiles)) {
        progress.reached(newFiles.size(), 0);
      }
      reconcileLater();
    }
  }

  /** Gives a file's text. It gets a new version, never used before, unless it is the same. */
  void put(Path file, String content) {
    Optional<Text> same = known(file).filter(text -> text.content().equals(content));
    if (same.isPresent() && given.containsKey(file)) {
      return;
    }
    Text text = same.orElseGet(() -> new Text(content, generation + 1));
    given.put(file, text);
    project.put(file, content, text.version());
    changedLast = Optional.of(file);
    reconcileLater();
  }

  void forget(Path file) {
    given.remove(file);
    project.forget(file);
    reconcileLater();
  }

  /** Whether the edit was computed from its file's text as that is now. */
  boolean isCurrent(FileEdit edit) {
    Optional<Text> now = known(edit.file());
    // A key and a backspace make new versions, but leave the text that the views still show.
    return now.map(Text::version).orElse(0L) == edit.version()
        || now.isPresent()
            && published(edit.file())
                .equals(Optional.of(new Text(now.get().content(), edit.version())));
  }

  /** Publishes one file's snapshot before it returns. Those that depend on it follow later. */
  void reconcileNow(Path file) {
    snapshotOf(project, file).ifPresent(this::publish);
  }

  void reconcileAllNow() {
    publishWhole(snapshotAll(project, files.getValue(), generation, () -> {}));
  }

  void close() {
    generation++;
    reader.shutdown();
  }

  private Optional<Text> known(Path file) {
    return Optional.ofNullable(given.get(file)).or(() -> published(file));
  }

  private Optional<Text> published(Path file) {
    return Optional.ofNullable(snapshots.getValue().get(file))
        .map(read -> new Text(read.text(), read.version()));
  }

  /** Starts once the UI thread has finished what it is doing, which may include reading. */
  private void reconcileLater() {
    long wanted = ++generation;
    if (!listed) {
      return;
    }
    unlessSuperseded(
        wanted,
        () -> {
          Project source = project;
          Set<Path> all = files.getValue();
          boolean fresh = !covered.containsAll(all);
          // A project appears whole, or its first hole would be that of whichever file came first.
          Optional<Path> first =
              changedLast.filter(snapshots.getValue()::containsKey).filter(all::contains);
          reader.execute(() -> reconcileInBackground(source, first, all, fresh, wanted));
        });
  }

  private void reconcileInBackground(
      Project source, Optional<Path> first, Set<Path> all, boolean fresh, long wanted) {
    first
        .filter(file -> generation == wanted)
        .flatMap(file -> snapshotOf(source, file))
        .ifPresent(snapshot -> unlessSuperseded(wanted, () -> publish(snapshot)));
    Runnable step = fresh ? counter(all.size(), wanted) : () -> {};
    if (fresh) {
      // File by file, or the first snapshot would keep the project locked until all are parsed.
      all.stream()
          .takeWhile(file -> generation == wanted)
          .forEach(
              file -> {
                parse(source, file);
                step.run();
              });
    }
    Map<Path, Snapshot> read = snapshotAll(source, all, wanted, step);
    unlessSuperseded(wanted, () -> publishWhole(read));
  }

  /**
   * Reports the progress of a reading, to be run once as each file is parsed and once as it is
   * checked.
   */
  private Runnable counter(int count, long wanted) {
    AtomicInteger steps = new AtomicInteger();
    return () -> {
      int done = steps.incrementAndGet();
      if (50 * done / count > 50 * (done - 1) / count) {
        unlessSuperseded(wanted, () -> progress.reached(count, 50 * done / count));
      }
    };
  }

  private void publishWhole(Map<Path, Snapshot> read) {
    covered = files.getValue();
    publish(read);
    progress.finished(unlisted);
  }

  private Map<Path, Snapshot> snapshotAll(
      Project source, Set<Path> all, long wanted, Runnable step) {
    Map<Path, Snapshot> read = new TreeMap<>();
    Deque<Path> unread = new ArrayDeque<>(all);
    while (!unread.isEmpty() && generation == wanted) {
      Path file = unread.remove();
      if (!read.containsKey(file)) {
        snapshotOf(source, file)
            .ifPresent(
                snapshot -> {
                  read.put(file, snapshot);
                  unread.addAll(snapshot.used());
                  snapshot.errorsElsewhere().forEach(error -> unread.add(error.file()));
                });
        step.run();
      }
    }
    return read;
  }

  private void unlessSuperseded(long wanted, Runnable step) {
    ui.asyncExec(
        () -> {
          if (generation == wanted) {
            step.run();
          }
        });
  }

  private void publish(Snapshot snapshot) {
    Map<Path, Snapshot> all = new TreeMap<>(snapshots.getValue());
    all.put(snapshot.file(), snapshot);
    publish(all);
  }

  private void publish(Map<Path, Snapshot> all) {
    if (!all.equals(snapshots.getValue())) {
      snapshots.setValue(Collections.unmodifiableMap(all));
    }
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

  private static void parse(Project source, Path file) {
    try {
      source.parse(file);
    } catch (IOException unreadable) {
      // It gets no snapshot either.
    }
  }
}

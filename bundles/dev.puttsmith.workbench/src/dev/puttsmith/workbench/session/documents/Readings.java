package dev.puttsmith.workbench.session.documents;

import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.workbench.session.Background;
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
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Keeps a project's snapshots in step with its texts. Reading is done off the UI thread, the file
 * that changed last first, and any newer change supersedes it.
 */
final class Readings {
  private record Text(String content, long version) {}

  private final Realm ui;
  private final ExecutorService reader = Background.worker("Reader");
  private final IObservableValue<Map<Path, Snapshot>> snapshots;
  private final Map<Path, Text> given = new HashMap<>();
  private volatile Project project;
  private volatile long generation;
  private Set<Path> files = Set.of();
  private Optional<Path> changedLast = Optional.empty();

  Readings(Realm ui) {
    this.ui = ui;
    snapshots = new WritableValue<>(ui, Map.of(), null);
  }

  IObservableValue<Map<Path, Snapshot>> snapshots() {
    return snapshots;
  }

  Project project() {
    return project;
  }

  void turnTo(Project newProject) {
    project = newProject;
    generation++;
    given.clear();
    files = Set.of();
    changedLast = Optional.empty();
    snapshots.setValue(Map.of());
  }

  /** Sets the files to read. Those that they use are read too. */
  void cover(Set<Path> newFiles) {
    if (!newFiles.equals(files)) {
      files = Set.copyOf(newFiles);
      readLater();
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
    readLater();
  }

  void forget(Path file) {
    given.remove(file);
    project.forget(file);
    readLater();
  }

  /** Whether the edit was computed from its file's text as that is now. */
  boolean fits(Edit edit) {
    Optional<Text> now = known(edit.file());
    // A key and a backspace make new versions, but leave the text that the views still show.
    return now.map(Text::version).orElse(0L) == edit.version()
        || now.isPresent()
            && published(edit.file())
                .equals(Optional.of(new Text(now.get().content(), edit.version())));
  }

  /** Publishes one file's snapshot before it returns. Those that depend on it follow later. */
  void readNow(Path file) {
    read(project, file).ifPresent(this::publish);
  }

  void readAllNow() {
    publish(readAll(project, files, generation));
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
  private void readLater() {
    long wanted = ++generation;
    unlessSuperseded(
        wanted,
        () -> {
          Project source = project;
          Set<Path> all = files;
          // A project appears whole, or its first hole would be that of whichever file came first.
          Optional<Path> first =
              changedLast.filter(snapshots.getValue()::containsKey).filter(all::contains);
          reader.execute(() -> readInTurn(source, first, all, wanted));
        });
  }

  private void readInTurn(Project source, Optional<Path> first, Set<Path> all, long wanted) {
    first
        .filter(file -> generation == wanted)
        .flatMap(file -> read(source, file))
        .ifPresent(snapshot -> unlessSuperseded(wanted, () -> publish(snapshot)));
    Map<Path, Snapshot> read = readAll(source, all, wanted);
    unlessSuperseded(wanted, () -> publish(read));
  }

  private Map<Path, Snapshot> readAll(Project source, Set<Path> all, long wanted) {
    Map<Path, Snapshot> read = new TreeMap<>();
    Deque<Path> unread = new ArrayDeque<>(all);
    while (!unread.isEmpty() && generation == wanted) {
      Path file = unread.remove();
      if (!read.containsKey(file)) {
        read(source, file)
            .ifPresent(
                snapshot -> {
                  read.put(file, snapshot);
                  unread.addAll(snapshot.used());
                });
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
  private static Optional<Snapshot> read(Project source, Path file) {
    try {
      return Optional.of(source.snapshot(file));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}

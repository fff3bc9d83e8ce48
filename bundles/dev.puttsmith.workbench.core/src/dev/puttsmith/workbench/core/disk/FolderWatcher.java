package dev.puttsmith.workbench.core.disk;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;

/**
 * Calls back, from a job of its own, when something has happened in a project's folders. It sleeps
 * in between. Where the system will not watch, changes are found when the window is next activated.
 */
public final class FolderWatcher implements AutoCloseable {
  /** A checkout deletes a file and then writes it; this is long enough to see only the result. */
  private static final int SETTLE_MILLIS = 120;

  /** Watches are scarce, and someone may open their whole home folder. */
  private static final int MOST_FOLDERS = 1000;

  private final Path root;
  private final Optional<WatchService> service;

  public FolderWatcher(Path root, Runnable onChange) {
    this.root = root;
    service = serviceFor(root);
    service.ifPresent(
        events ->
            Job.createSystem(
                    "Watching the project", (ICoreRunnable) monitor -> listen(events, onChange))
                .schedule());
  }

  /** Watches the folders that are now below the root, and those where these files really are. */
  public void watchFoldersOf(Set<Path> files) {
    Deque<Path> folders = new ArrayDeque<>(List.of(root));
    for (int count = 0; count < MOST_FOLDERS && !folders.isEmpty(); count++) {
      Path folder = folders.remove();
      watch(folder);
      folders.addAll(foldersIn(folder));
    }
    files.stream().map(FolderWatcher::realFolderOf).distinct().forEach(this::watch);
  }

  @Override
  public void close() {
    try {
      if (service.isPresent()) {
        service.get().close();
      }
    } catch (IOException failure) {
      note(root, failure);
    }
  }

  private void watch(Path folder) {
    try {
      if (service.isPresent()) {
        folder.register(service.get(), ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
      }
    } catch (IOException | ClosedWatchServiceException failure) {
      note(folder, failure);
    }
  }

  private void listen(WatchService events, Runnable onChange) {
    try {
      while (true) {
        WatchKey key = events.take();
        Thread.sleep(SETTLE_MILLIS);
        for (; key != null; key = events.poll()) {
          key.pollEvents();
          key.reset();
        }
        onChange.run();
      }
    } catch (InterruptedException | ClosedWatchServiceException closed) {
      // That is how the job ends.
    }
  }

  private static List<Path> foldersIn(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !entry.getFileName().toString().startsWith("."))
          .filter(Files::isDirectory)
          .toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  private static Path realFolderOf(Path file) {
    try {
      return file.toRealPath().getParent();
    } catch (IOException missing) {
      return file.getParent();
    }
  }

  private static Optional<WatchService> serviceFor(Path root) {
    try {
      return Optional.of(root.getFileSystem().newWatchService());
    } catch (IOException failure) {
      note(root, failure);
      return Optional.empty();
    }
  }

  private static void note(Path folder, Exception failure) {
    System.getLogger("puttsmith").log(Level.DEBUG, () -> "Cannot watch " + folder, failure);
  }
}

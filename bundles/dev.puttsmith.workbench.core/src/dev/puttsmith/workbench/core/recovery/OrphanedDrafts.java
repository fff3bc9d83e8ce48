package dev.puttsmith.workbench.core.recovery;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The drafts of one project left by workbenches that are no longer running. Their folders stay
 * locked until this is closed, so that no other workbench offers them meanwhile.
 */
final class OrphanedDrafts implements AutoCloseable {
  private final Map<Path, FileChannel> locks = new HashMap<>();
  private final Map<Path, RecoveryDraft> drafts = new HashMap<>();

  /**
   * Looks beside our own folder, never into it: on POSIX, closing its lock file would unlock it.
   */
  OrphanedDrafts(Path ownFolder, Path project) {
    for (Path folder : entriesOf(ownFolder.getParent())) {
      if (!folder.equals(ownFolder) && !draftsIn(folder, project).isEmpty() && claim(folder)) {
        drafts.putAll(draftsIn(folder, project));
      }
    }
  }

  /** Oldest first. */
  List<RecoveryDraft> drafts() {
    return drafts.keySet().stream()
        .sorted(Comparator.comparingLong(stored -> stored.toFile().lastModified()))
        .map(drafts::get)
        .toList();
  }

  void delete(RecoveryDraft draft) throws IOException {
    for (Map.Entry<Path, RecoveryDraft> stored : drafts.entrySet()) {
      if (stored.getValue().equals(draft)) {
        Files.deleteIfExists(stored.getKey());
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (Map.Entry<Path, FileChannel> held : locks.entrySet()) {
      held.getValue().close();
      Path lock = held.getKey().resolve(RecoveryDraftStore.LOCK);
      if (entriesOf(held.getKey()).equals(List.of(lock))) {
        Files.deleteIfExists(lock);
        Files.deleteIfExists(held.getKey());
      }
    }
  }

  private boolean claim(Path folder) {
    try {
      FileChannel lock =
          FileChannel.open(
              folder.resolve(RecoveryDraftStore.LOCK),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE);
      if (isFree(lock)) {
        locks.put(folder, lock);
        return true;
      }
      lock.close();
      return false;
    } catch (IOException notOneOfOurs) {
      return false;
    }
  }

  private static boolean isFree(FileChannel lock) {
    try {
      return lock.tryLock() != null;
    } catch (IOException | OverlappingFileLockException held) {
      return false;
    }
  }

  private static Map<Path, RecoveryDraft> draftsIn(Path folder, Path project) {
    Map<Path, RecoveryDraft> found = new HashMap<>();
    for (Path stored : entriesOf(folder)) {
      RecoveryDraft.parse(stored)
          .filter(draft -> draft.project().equals(project) || draft.file().startsWith(project))
          .ifPresent(draft -> found.put(stored, draft));
    }
    return found;
  }

  private static List<Path> entriesOf(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    } catch (IOException | UncheckedIOException noFolder) {
      return List.of();
    }
  }
}

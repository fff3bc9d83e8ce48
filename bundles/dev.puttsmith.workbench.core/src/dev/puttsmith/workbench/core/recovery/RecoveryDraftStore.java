package dev.puttsmith.workbench.core.recovery;

import dev.puttsmith.exchange.AtomicFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** This workbench's own folder of drafts, made when the first is written. */
final class RecoveryDraftStore implements AutoCloseable {
  static final String LOCK = "lock";

  private final Path folder;
  private final Map<Path, RecoveryDraft> written = new HashMap<>();
  private FileChannel lock;

  RecoveryDraftStore(Path recoveryFolder) {
    folder = recoveryFolder.resolve(UUID.randomUUID().toString());
  }

  Path folder() {
    return folder;
  }

  /** Makes the folder hold these drafts and no others. */
  synchronized void keepOnly(List<RecoveryDraft> drafts) throws IOException {
    Set<Path> obsolete = new HashSet<>(written.keySet());
    drafts.forEach(draft -> obsolete.remove(draft.file()));
    for (Path file : obsolete) {
      Files.deleteIfExists(placeOf(file));
      written.remove(file);
    }
    for (RecoveryDraft draft : drafts) {
      claimFolder();
      if (!draft.equals(written.get(draft.file()))) {
        AtomicFile.write(placeOf(draft.file()), draft.bytes());
        written.put(draft.file(), draft);
      }
    }
  }

  /** Lets go of the folder. Drafts that are still in it are offered at the next start. */
  @Override
  public synchronized void close() throws IOException {
    if (lock != null) {
      lock.close();
      if (written.isEmpty()) {
        Files.deleteIfExists(folder.resolve(LOCK));
        Files.deleteIfExists(folder);
      }
    }
  }

  /** Also when someone has cleared the folder away under a running workbench. */
  private void claimFolder() throws IOException {
    if (lock != null && Files.exists(folder.resolve(LOCK))) {
      return;
    }
    if (lock != null) {
      lock.close();
    }
    written.clear();
    Files.createDirectories(folder);
    lock =
        FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    lock.lock();
  }

  private Path placeOf(Path file) {
    return folder.resolve(RecoveryDraft.fingerprint(file.toString()) + RecoveryDraft.SUFFIX);
  }
}

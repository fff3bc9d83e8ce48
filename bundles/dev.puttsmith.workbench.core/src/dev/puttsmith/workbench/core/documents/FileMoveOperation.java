package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.exchange.FileMover;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.workbench.core.UserPrompts;
import dev.puttsmith.workbench.core.disk.DiskText;
import dev.puttsmith.workbench.core.documents.OpenDocument.DiskState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Carries out one {@link FileMove}. The saved text of a file and the text in its editor each get an
 * edit of their own, so that the project on the disk is whole whether or not the user saves.
 */
final class FileMoveOperation {
  private record Change(DiskText saved, String text) {}

  private final FileMove move;
  private final UserPrompts prompts;
  private final Map<Path, Change> changes = new TreeMap<>();
  private final Map<Path, DiskText> written = new HashMap<>();
  private final Map<Path, FileEdit> edits = new HashMap<>();

  FileMoveOperation(FileMove move, UserPrompts prompts) {
    this.move = move;
    this.prompts = prompts;
  }

  /**
   * Works out all that must change, and changes nothing. False, after telling why, if it cannot.
   */
  boolean prepare(Set<Path> files, Collection<OpenDocument> documents) {
    try {
      for (Path file : files) {
        prepare(file);
      }
      for (OpenDocument document : documents) {
        edits.put(document.file(), move.follow(document.file(), document.content()));
      }
      return true;
    } catch (RenameRefused refusal) {
      return refuse(refusal.getMessage());
    }
  }

  /** Moves, and writes the files whose paths change. False, after telling why, if nothing moved. */
  boolean execute() {
    try {
      Files.createDirectories(move.to().getParent());
      FileMover.move(move.from(), move.to());
    } catch (IOException failure) {
      return refuse(IoMessages.reason(failure) + ".");
    }
    changes.forEach(this::write);
    return true;
  }

  /** What the disk has now for a document that was open before the move. */
  DiskText savedTextOf(OpenDocument document) {
    return written.getOrDefault(document.file(), document.saved());
  }

  /** Gives a document's text, with its new paths, to itself or to the one that takes its place. */
  void update(OpenDocument before, OpenDocument after) {
    DiskState disk = before.disk();
    after.replaceText(edits.get(before.file()).appliedTo(before.content()));
    if (after != before || written.containsKey(before.file())) {
      after.setDiskState(disk, savedTextOf(before));
    }
  }

  private void prepare(Path file) throws RenameRefused {
    try {
      Optional<DiskText> saved = Files.isRegularFile(file) ? DiskText.read(file) : Optional.empty();
      if (saved.isPresent()) {
        FileEdit edit = move.follow(file, saved.get().text());
        if (edit.replacements().isEmpty()) {
          return;
        }
        if (!Files.isWritable(file)) {
          throw new RenameRefused(
              file.getFileName() + " has a path that would have to change, but is read-only.");
        }
        changes.put(file, new Change(saved.get(), edit.appliedTo(saved.get().text())));
      }
    } catch (MalformedTextException malformed) {
      move.requireUnaffected(file, malformed);
    } catch (IOException unreadable) {
      // The project cannot read it either, so no path in it works now.
    }
  }

  private void write(Path file, Change change) {
    Path place = move.placeOf(file);
    try {
      written.put(file, change.saved().write(place, change.text()));
    } catch (IOException failure) {
      prompts.tell(
          "Cannot save " + place.getFileName(),
          "Cannot save %s: %s.\n\nIts paths are as they were before the move."
              .formatted(place, IoMessages.reason(failure)));
    }
  }

  private boolean refuse(String reason) {
    prompts.tell(
        "Cannot move " + move.from().getFileName(),
        "%s stays as it is. %s".formatted(move.from().getFileName(), reason));
    return false;
  }
}

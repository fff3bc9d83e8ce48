package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.AtomicFile;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.workbench.core.UserPrompts;
import dev.puttsmith.workbench.core.disk.DiskText;
import dev.puttsmith.workbench.core.documents.OpenDocument.DiskState;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Saves and reloads documents, asking first wherever that would overwrite changes in the editor or
 * on the disk.
 */
final class DocumentSaver {
  private final UserPrompts prompts;

  /** A question lets other events in, and one of them may be news of the same file. */
  private final Set<OpenDocument> inQuestion = new HashSet<>();

  DocumentSaver(UserPrompts prompts) {
    this.prompts = prompts;
  }

  boolean save(OpenDocument document) {
    Path file = document.file();
    try {
      if (!isUtf8(file) && !ask(document, this::convert)) {
        return false;
      }
      applyDiskText(document, DiskText.read(file));
      if (!document.dirty().getValue()) {
        return true;
      }
      if (document.disk() == DiskState.CONTESTED && !ask(document, prompts::overwrite)) {
        return false;
      }
      document.setDiskState(DiskState.SAME, document.saved().write(file, document.content()));
      return true;
    } catch (IOException failure) {
      prompts.tell(
          "Cannot save " + file.getFileName(),
          "Cannot save %s: %s.\n\nThe file on the disk is as it was, and your changes are still in the editor."
              .formatted(file, IoMessages.reason(failure)));
      return false;
    }
  }

  /** Whether it can be opened without being converted; also if it is missing or unreadable. */
  static boolean isUtf8(Path file) {
    try {
      DiskText.read(file);
      return true;
    } catch (IOException failure) {
      return !(failure instanceof MalformedTextException);
    }
  }

  /** Asks for a file's encoding, and writes it anew as UTF-8. False if it stays as it is. */
  boolean convert(Path file) {
    try {
      byte[] content = Files.readAllBytes(file);
      Optional<Charset> from = prompts.encodingOf(file, content);
      if (from.isEmpty()) {
        return false;
      }
      if (!Arrays.equals(content, Files.readAllBytes(file))) {
        throw new IOException("Another program has changed it meanwhile");
      }
      SourceText converted = SourceText.convert(content, from.get());
      AtomicFile.write(file, converted.encode(converted.text()));
      return true;
    } catch (IOException failure) {
      prompts.tell(
          "Cannot convert " + file.getFileName(),
          "Cannot convert %s: %s.".formatted(file, IoMessages.reason(failure)));
      return false;
    }
  }

  /** Brings a file into the project for a quick fix. False, after telling why, if it cannot. */
  boolean copy(FileCopy copy) {
    try {
      copy.make();
      return true;
    } catch (IOException failure) {
      prompts.tell(
          "Cannot copy " + copy.from().getFileName(),
          "Cannot copy %s to %s: %s."
              .formatted(copy.from(), copy.to(), IoMessages.reason(failure)));
      return false;
    }
  }

  /** Follows what another program did to the file. */
  void reconcile(OpenDocument document) {
    if (!inQuestion.contains(document) && checkDisk(document) && ask(document, prompts::reload)) {
      checkDisk(document);
      revert(document);
    }
  }

  /** Goes back to the saved text, by a step that can be undone. */
  void revert(OpenDocument document) {
    document.replaceText(document.saved().text());
    if (document.disk() == DiskState.CONTESTED) {
      document.setDiskState(DiskState.SAME, document.saved());
    }
  }

  /** A file that cannot be read just now is left alone; saving it will say why. */
  private boolean checkDisk(OpenDocument document) {
    try {
      return applyDiskText(document, DiskText.read(document.file()));
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Reloads a document that has no work of its own. True when there is a new conflict. */
  private static boolean applyDiskText(OpenDocument document, Optional<DiskText> found) {
    if (found.isEmpty()) {
      document.setDiskState(DiskState.DELETED, document.saved());
      return false;
    }
    DiskText now = found.get();
    if (now.text().equals(document.saved().text())) {
      document.setDiskState(
          document.disk() == DiskState.CONTESTED ? DiskState.CONTESTED : DiskState.SAME, now);
      return false;
    }
    if (document.edited() && !now.text().equals(document.content())) {
      document.setDiskState(DiskState.CONTESTED, now);
      return true;
    }
    document.replaceText(now.text());
    document.setDiskState(DiskState.SAME, now);
    return false;
  }

  private boolean ask(OpenDocument document, Predicate<Path> question) {
    inQuestion.add(document);
    try {
      return question.test(document.file());
    } finally {
      inQuestion.remove(document);
    }
  }
}

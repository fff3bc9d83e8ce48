package dev.puttsmith.workbench.session.documents;

import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.AtomicFile;
import dev.puttsmith.exchange.Trouble;
import dev.puttsmith.workbench.session.Questions;
import dev.puttsmith.workbench.session.disk.DiskText;
import dev.puttsmith.workbench.session.documents.OpenDocument.Disk;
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
 * Saves and reloads documents, asking first wherever that would overwrite changes in the editor or on the disk.
 */
final class Saving {
  private final Questions questions;

  /** A question lets other events in, and one of them may be news of the same file. */
  private final Set<OpenDocument> inQuestion = new HashSet<>();

  Saving(Questions questions) {
    this.questions = questions;
  }

  boolean save(OpenDocument document) {
    Path file = document.file();
    try {
      if (!isUtf8(file) && !ask(document, this::convert)) {
        return false;
      }
      notice(document, DiskText.read(file));
      if (!document.dirty().getValue()) {
        return true;
      }
      if (document.disk() == Disk.CONTESTED && !ask(document, questions::overwrite)) {
        return false;
      }
      document.diskIs(Disk.SAME, document.saved().write(file, document.content()));
      return true;
    } catch (IOException failure) {
      questions.tell(
          "Cannot save " + file.getFileName(),
          "Cannot save %s: %s.\n\nThe file on the disk is as it was, and your changes are still in the editor."
              .formatted(file, Trouble.reason(failure)));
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
      Optional<Charset> from = questions.encodingOf(file, content);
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
      questions.tell(
          "Cannot convert " + file.getFileName(),
          "Cannot convert %s: %s.".formatted(file, Trouble.reason(failure)));
      return false;
    }
  }

  /** Brings a file into the project for a quick fix. False, after telling why, if it cannot. */
  boolean copy(FileCopy copy) {
    try {
      copy.make();
      return true;
    } catch (IOException failure) {
      questions.tell(
          "Cannot copy " + copy.from().getFileName(),
          "Cannot copy %s to %s: %s.".formatted(copy.from(), copy.to(), Trouble.reason(failure)));
      return false;
    }
  }

  /** Follows what another program did to the file. */
  void reconcile(OpenDocument document) {
    if (!inQuestion.contains(document) && look(document) && ask(document, questions::reload)) {
      look(document);
      revert(document);
    }
  }

  /** Goes back to the saved text, by a step that can be undone. */
  void revert(OpenDocument document) {
    document.become(document.saved().text());
    if (document.disk() == Disk.CONTESTED) {
      document.diskIs(Disk.SAME, document.saved());
    }
  }

  /** A file that cannot be read just now is left alone; saving it will say why. */
  private boolean look(OpenDocument document) {
    try {
      return notice(document, DiskText.read(document.file()));
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Reloads a document that has no work of its own. True when there is a new conflict. */
  private static boolean notice(OpenDocument document, Optional<DiskText> found) {
    if (found.isEmpty()) {
      document.diskIs(Disk.DELETED, document.saved());
      return false;
    }
    DiskText now = found.get();
    if (now.text().equals(document.saved().text())) {
      document.diskIs(document.disk() == Disk.CONTESTED ? Disk.CONTESTED : Disk.SAME, now);
      return false;
    }
    if (document.edited() && !now.text().equals(document.content())) {
      document.diskIs(Disk.CONTESTED, now);
      return true;
    }
    document.become(now.text());
    document.diskIs(Disk.SAME, now);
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

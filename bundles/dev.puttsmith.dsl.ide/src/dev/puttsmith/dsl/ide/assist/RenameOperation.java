package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.project.DefaultProject;
import dev.puttsmith.dsl.syntax.GolfResource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Changes one word in every file in which it means the same, unless that would change a meaning.
 */
abstract sealed class RenameOperation
    permits DeclarationRenameOperation, PartRenameOperation, TagRenameOperation {
  final DefaultProject project;
  private final Path start;
  private final Span span;
  private final String oldName;

  RenameOperation(DefaultProject project, Path start, Span span, String oldName) {
    this.project = project;
    this.start = start;
    this.span = span;
    this.oldName = oldName;
  }

  static RenameOperation at(DefaultProject project, Path file, int offset)
      throws IOException, RenameRefused {
    Optional<NameOccurrence> mention =
        project.read(file, resource -> NameOccurrence.at(resource, offset));
    if (mention.isPresent()) {
      return new DeclarationRenameOperation(project, file, mention.get());
    }
    Optional<PartOccurrence> part =
        project.read(file, resource -> PartOccurrence.at(resource, offset));
    if (part.isPresent()) {
      return new PartRenameOperation(project, file, part.get());
    }
    return project
        .read(file, resource -> TagFinder.at(resource, offset))
        .map(tag -> new TagRenameOperation(project, file, tag))
        .orElseThrow(
            () ->
                new RenameRefused(
                    "The caret is not on a tag, or on the name of something that a file"
                        + " declares."));
  }

  /** Whether the word could mean the same in this file. */
  abstract boolean concerns(Snapshot file);

  /** Refuses a name that already means something else in this file. */
  abstract void refuseConflict(Path file, String newName) throws IOException, RenameRefused;

  abstract List<Span> spansIn(GolfResource file);

  Span span() {
    return span;
  }

  List<FileEdit> to(String newName) throws IOException, RenameRefused {
    if (!StarterText.isName(newName)) {
      throw new RenameRefused("A name begins with a letter, and has only letters, digits and _.");
    }
    List<FileEdit> edits = new ArrayList<>();
    for (Snapshot file : filesConcerned()) {
      if (file.hasSyntaxError() && file.text().contains(oldName)) {
        throw new RenameRefused(
            "Fix the syntax error in "
                + file.file().getFileName()
                + " first: it may hide a use of the name.");
      }
      refuseConflict(file.file(), newName);
      List<Replacement> replacements =
          project.read(file.file(), this::spansIn).stream()
              .map(each -> new Replacement(each, newName))
              .toList();
      if (!replacements.isEmpty()) {
        edits.add(new FileEdit("Rename " + oldName, file.file(), file.version(), replacements));
      }
    }
    return edits;
  }

  /** Every place that a rename would change. */
  List<EditorAssistant.Link> references() throws IOException, RenameRefused {
    List<EditorAssistant.Link> found = new ArrayList<>();
    for (Snapshot file : filesConcerned()) {
      project
          .read(file.file(), this::spansIn)
          .forEach(each -> found.add(new EditorAssistant.Link(span, file.file(), each)));
    }
    return found;
  }

  private List<Snapshot> filesConcerned() throws IOException, RenameRefused {
    Map<Path, Snapshot> read = new TreeMap<>();
    Deque<Path> unread = new ArrayDeque<>(project.files());
    unread.add(start);
    while (!unread.isEmpty()) {
      Snapshot file = project.snapshot(unread.remove());
      if (read.put(file.file(), file) == null) {
        if (project.mayHide(file.file(), oldName)) {
          throw new RenameRefused(
              "%s may use the name, but cannot be edited: %s."
                  .formatted(file.file().getFileName(), file.problems().get(0).message()));
        }
        unread.addAll(file.used());
        unread.addAll(project.usersAbove(file.file()));
      }
    }
    return read.values().stream().filter(this::concerns).toList();
  }
}

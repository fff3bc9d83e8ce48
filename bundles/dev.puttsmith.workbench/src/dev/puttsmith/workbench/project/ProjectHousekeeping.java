package dev.puttsmith.workbench.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FileEditor;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.wizards.HoleDraft;
import dev.puttsmith.workbench.widgets.wizards.NewFileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Copies and deletes what a project has, and keeps its {@code use} lines and its courses right. */
public record ProjectHousekeeping(Workspace workspace, WorkbenchSelection selection) {
  /**
   * A file's only hole is copied with its file, and any other within it. Its courses list the copy.
   */
  public void duplicate(HoleSource hole) throws IOException, RenameRefused {
    Snapshot file = hole.snapshot();
    if (file.outline().size() == 1) {
      duplicate(file.file());
      return;
    }
    String name = file.editor().freeName(hole.hole().name());
    if (workspace.apply(file.editor().duplicate(hole, name))) {
      list(file.file(), Map.of(hole.hole().name(), name), file.file());
      workspace.whenParsed(
          file.file(),
          after ->
              after.holesAndPieces().stream()
                  .filter(copy -> copy.hole().name().equals(name))
                  .forEach(copy -> selection.reveal(file.file(), copy.nameSpan())));
    }
  }

  /** The copy of a file lies beside it. Among numbered files it gets the next number. */
  void duplicate(Path file) throws IOException, RenameRefused {
    String[] parts = UiTexts.nameOf(file).split("\\.(?=[^.]*$)");
    List<String> neighbours =
        workspace.files().getValue().stream()
            .filter(other -> other.getParent().equals(file.getParent()))
            .map(UiTexts::nameOf)
            .toList();
    String stem = parts[0].replaceFirst("^\\d+-", NewFileNames.nextNumber(neighbours));
    Function<String, Path> place =
        name -> file.resolveSibling(name + "." + parts[parts.length - 1]);
    copy(
        file,
        place.apply(
            NewFileNames.free(
                stem, "-", name -> Files.exists(place.apply(name), LinkOption.NOFOLLOW_LINKS))));
  }

  /**
   * Writes what the user sees of a file to a new one. In the project, its declarations get names of
   * their own.
   */
  public void copy(Path file, Path target) throws IOException, RenameRefused {
    if (!workspace.files().getValue().contains(file)) {
      Files.copy(file, target);
      return;
    }
    FileEditor.Copy copy = workspace.project().snapshot(file).editor().copyFor(target);
    Files.writeString(target, copy.text(), StandardOpenOption.CREATE_NEW);
    workspace.refresh();
    list(file, copy.holeNames(), target);
    selection.reveal(target);
  }

  /** Moves a file or a folder to the trash, unless the user keeps its unsaved work open. */
  void delete(Path path) throws IOException {
    List<FileEdit> edits = new ArrayList<>();
    if (!workspace.documents().getValue().stream()
        .filter(document -> document.file().startsWith(path))
        .allMatch(workspace::close)) {
      return;
    }
    for (Path file : workspace.files().getValue()) {
      if (!file.startsWith(path) && workspace.snapshots().getValue().containsKey(file)) {
        edits.add(workspace.project().snapshot(file).editor().withoutReferencesTo(path));
      }
    }
    SystemTrash.put(path);
    edits.stream()
        .filter(edit -> !edit.replacements().isEmpty())
        .forEach(edit -> HoleDraft.list(workspace, edit));
    workspace.refresh();
  }

  /** Each course that lists a hole of a file gets its copy too. */
  private void list(Path original, Map<String, String> copies, Path home) {
    for (CourseSource course :
        workspace.snapshots().getValue().values().stream()
            .flatMap(file -> file.courses().stream())
            .toList()) {
      course.holes().stream()
          .filter(hole -> hole.snapshot().file().equals(original))
          .map(hole -> copies.get(hole.hole().name()))
          .filter(Objects::nonNull)
          .distinct()
          .forEach(
              name ->
                  workspace.whenParsed(
                      course.snapshot().file(),
                      latest ->
                          latest.courses().stream()
                              .filter(same -> same.course().name().equals(course.course().name()))
                              .findFirst()
                              .ifPresent(
                                  same -> HoleDraft.list(workspace, same.addHole(name, home)))));
    }
  }
}

package dev.puttsmith.workbench.widgets.wizards;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A hole or a piece that is about to be made, with a name and a file that nothing else has. */
public record HoleDraft(String title, String name, Path file) {
  public static HoleDraft titled(String title, Path folder, Collection<Snapshot> project) {
    Set<String> names =
        project.stream()
            .flatMap(snapshot -> snapshot.holesAndPieces().stream())
            .map(source -> source.hole().name())
            .collect(Collectors.toSet());
    List<String> neighbours =
        project.stream()
            .map(Snapshot::file)
            .filter(file -> folder.equals(file.getParent()))
            .map(UiTexts::nameOf)
            .toList();
    String stem =
        NewFileNames.free(
            NewFileNames.nextNumber(neighbours) + NewFileNames.slug(title, "hole"),
            "-",
            tried ->
                neighbours.contains(tried + ".golf")
                    || Files.exists(folder.resolve(tried + ".golf"), LinkOption.NOFOLLOW_LINKS));
    String name = NewFileNames.free(StarterText.nameFor(title), "", names::contains);
    return new HoleDraft(title, name, folder.resolve(stem + ".golf"));
  }

  /** Beside the course's last hole, or else the project's, as long as that is in the project. */
  public static Path usualFolder(
      Path root, Optional<CourseSource> course, Collection<Snapshot> project) {
    return Stream.concat(
            project.stream().flatMap(snapshot -> snapshot.holes().stream()),
            course.stream().flatMap(listed -> listed.holes().stream()))
        .map(hole -> hole.snapshot().file().getParent())
        .filter(folder -> folder.startsWith(root))
        .reduce((earlier, later) -> later)
        .orElse(root);
  }

  /**
   * The new file is on the disk, so what lists it follows it there, unless that saves other work.
   */
  public static void list(Workspace workspace, FileEdit edit) {
    workspace
        .open(edit.file())
        .ifPresent(
            document -> {
              boolean clean = !document.dirty().getValue();
              if (workspace.apply(edit) && clean) {
                workspace.save(document);
              }
            });
  }

  /** What a wizard says will come of it. */
  public String outcome(Path root) {
    return UiTexts.literal("Named " + name + ", in " + UiTexts.from(root, file));
  }

  public void write(String uses, int width, int height) throws IOException {
    write(uses + StarterText.hole(name, title, width, height));
  }

  public void writeLane(String uses) throws IOException {
    write(uses + StarterText.lane(name, title));
  }

  public void write(String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
  }
}

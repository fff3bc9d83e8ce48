package dev.puttsmith.workbench.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.workbench.core.ProjectStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectTreeRowTest {
  @TempDir private Path root;

  @Test
  void marksClimbFromAHoleToItsFileAndFolder() throws IOException {
    write(
        "holes/back/nine.golf",
        "hole Sound {\n map {\nH\nS\n}\n}\nhole Cupless \"No Cup\" {\n map {\n.\nS\n}\n}\n");
    write("z.golf", "");
    Project project = Project.at(root);
    List<Snapshot> snapshots = new ArrayList<>();
    for (Path file : project.files()) {
      snapshots.add(project.snapshot(file));
    }

    List<ProjectTreeRow> rows =
        ProjectTreeRow.of(
            root,
            Set.of(root.resolve("holes/unread.golf")),
            ProjectExtras.NONE,
            new ProjectStatus(snapshots, Map.of()),
            Set.of(root.resolve("z.golf")));

    assertThat(lines(rows, ""))
        .containsExactly(
            "*z.golf",
            "holes ERROR",
            " unread.golf",
            " back ERROR",
            "  nine.golf ERROR",
            "   Sound",
            "   No Cup ERROR");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "../up", "a/b", ".hidden", "what?", "taken", "taken.golf"})
  void aFileCannotBeRenamedOutOfItsFolderOrOverAnother(String name) throws IOException {
    write("taken.golf", "");

    assertThat(ProjectFileActions.nameError(root.resolve("a.golf"), name)).isPresent();
    assertThat(ProjectFileActions.nameError(root.resolve("a.golf"), "free & easy")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "../up", "a/.hidden", "what?", "holes", "holes/in", "taken"})
  void aFolderCannotBeMovedOutOfSightIntoItselfOrOverAnother(String folder) throws IOException {
    write("taken/holes/a.golf", "");

    assertThat(ProjectFileActions.folderError(root.resolve("holes"), root, folder)).isPresent();
    assertThat(ProjectFileActions.folderError(root.resolve("holes"), root, "new\\deep/")).isEmpty();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  private static Stream<String> lines(List<ProjectTreeRow> rows, String indent) {
    return rows.stream()
        .flatMap(
            row ->
                Stream.concat(
                    Stream.of(indent + row.label() + row.mark().map(mark -> " " + mark).orElse("")),
                    lines(row.children(), indent + " ")));
  }
}

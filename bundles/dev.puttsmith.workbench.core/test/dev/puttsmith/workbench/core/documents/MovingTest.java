package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class MovingTest extends WorkbenchTestBase {
  private boolean move(String from, String to) {
    return bench.workspace.move(new FileMove(bench.file(from), bench.file(to)));
  }

  @Test
  void closedFilesFollowOnTheDiskAndKeepTheirEncoding() throws IOException {
    Files.writeString(bench.file("course.golf"), HeadlessWorkbench.COURSE, StandardCharsets.UTF_16);

    assertThat(move("holes.golf", "front/nine.golf")).isTrue();
    bench.settle();

    assertThat(bench.file("course.golf"))
        .hasBinaryContent(
            HeadlessWorkbench.COURSE
                .replace("holes.golf", "front/nine.golf")
                .getBytes(StandardCharsets.UTF_16));
    assertThat(bench.workspace.snapshots().getValue())
        .containsOnlyKeys(bench.file("course.golf"), bench.file("front/nine.golf"));
    assertThat(bench.snapshot("course.golf").problems()).isEmpty();
    assertThat(bench.workspace.documents().getValue())
        .extracting(GolfDocument::file, document -> document.dirty().getValue())
        .containsExactly(tuple(bench.file("front/nine.golf"), false));
  }

  @Test
  void unsavedWorkStaysUnsavedInTheMovedFileAndInThoseThatUseIt() {
    move("holes.golf", "front/holes.golf");
    GolfDocument course = bench.open("course.golf");
    HeadlessWorkbench.type(course, 0, "// Mine\n");
    HeadlessWorkbench.type(bench.open("front/holes.golf"), 0, "// Too\n");
    String followed = HeadlessWorkbench.COURSE.replace("holes.golf", "back/holes.golf");

    move("front", "back");

    GolfDocument holes = bench.open("back/holes.golf");
    assertThat(course.text().get()).isEqualTo("// Mine\n" + followed);
    assertThat(holes.text().get()).isEqualTo("// Too\n" + HeadlessWorkbench.HOLES);
    assertThat(course.file()).hasContent(followed);
    assertThat(holes.file()).hasContent(HeadlessWorkbench.HOLES);
    assertThat(bench.workspace.documents().getValue())
        .hasSize(2)
        .allMatch(document -> document.dirty().getValue())
        .allMatch(bench.workspace::save);
    assertThat(bench.user.heard).isEmpty();
  }

  @Test
  void nothingMovesIfAFileCouldNotFollow() throws IOException {
    Files.writeString(
        bench.file("other.golf"), "use \"holes.golf\" // Grün", StandardCharsets.ISO_8859_1);

    assertThat(move("holes.golf", "nine.golf")).isFalse();

    assertThat(bench.user.heard).singleElement().asString().contains("other.golf", "not UTF-8");
    assertThat(bench.file("holes.golf")).exists();
    assertThat(bench.file("course.golf")).hasContent(HeadlessWorkbench.COURSE);
  }
}

package dev.puttsmith.dsl;

import static dev.puttsmith.dsl.GolfTexts.codes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.physics.PhysicsConstant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectTest {
  private static final String A = "hole A { map { SH } }";
  private static final String B = "hole B { map { SH } }";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void aChainOfUsesHasALimit() throws IOException {
    for (int i = 0; i < 32; i++) {
      write(i + ".golf", "use \"" + (i + 1) + ".golf\"");
    }
    write("32.golf", A);
    Project project = Project.at(folder);

    assertThat(project.snapshot(folder.resolve("1.golf")).used()).hasSize(31);
    assertThat(project.snapshot(folder.resolve("0.golf")).problems())
        .extracting(Problem::message)
        .containsExactly(
            "Cannot use '1.golf': this file's uses make a chain of more than 32 files");
  }

  @Test
  void namesComeThroughFilesAndFoldersAndCyclesDoNoHarm() throws IOException {
    Path course =
        write("course.golf", "use \"holes\" use \"holes\\new.golf\" course C { holes A, B }");
    Path a = write("holes/new.golf", "use \"../far/b.golf\" use \"../course.golf\" " + A);
    Path b = write("far/b.golf", B);

    Snapshot snapshot = Project.at(course).snapshot(course);

    assertThat(snapshot.problems()).isEmpty();
    assertThat(snapshot.used()).containsExactly(a, b);
    assertThat(snapshot.courses().get(0).holes())
        .extracting(hole -> hole.snapshot().file())
        .containsExactly(a, b);
  }

  @Test
  void aFileThatLinksLeadToCountsOnce() throws IOException {
    Path a = write("a.golf", A);
    Path course = write("course.golf", "use \".\" course C { holes A }");
    write(".hidden/a.golf", A);
    Files.createSymbolicLink(folder.resolve("same.golf"), a);
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Project project = Project.at(folder);

    assertThat(project.files()).containsExactly(a, course);
    assertThat(project.snapshot(course).problems()).isEmpty();
  }

  @Test
  void unrelatedFilesMayShareANameUntilAThirdRefersToIt() throws IOException {
    Path one = write("holes/one.golf", A + B);
    Path two = write("holes/two.golf", A);
    Path course = write("course.golf", "use \"holes\" course C { holes B } course D { holes A }");
    Project project = Project.at(folder);

    assertThat(project.snapshot(one).problems()).isEmpty();
    assertThat(project.snapshot(two).problems()).isEmpty();
    assertThat(project.snapshot(course).problems())
        .extracting(Problem::message)
        .containsExactly(
            "Both holes/one.golf and holes/two.golf have a hole called 'A'; rename one of them");
    assertThat(project.snapshot(course).courses().get(0).errors()).isEmpty();
  }

  @Test
  void aNameThatAUsedFileHasIsReportedOnce() throws IOException {
    Path one = write("one.golf", "use \"two.golf\" " + A);
    Path two = write("two.golf", "use \"one.golf\" " + A);
    Project project = Project.at(folder);

    assertThat(codes(project.snapshot(one))).isEmpty();
    assertThat(codes(project.snapshot(two))).containsExactly("duplicate-name");
  }

  @Test
  void aNameInAFileThatIsNotUsedOffersTheUse() throws IOException {
    write("holes/a.golf", A);
    String text = "format 1\ncourse C { holes A }";
    Path course = write("course.golf", text);

    Problem problem = Project.at(folder).snapshot(course).problems().get(0);

    assertThat(problem.message())
        .isEqualTo("The hole 'A' is in a.golf, which this file does not use");
    assertThat(problem.fixes().get(0).appliedTo(text))
        .isEqualTo("format 1\nuse \"holes/a.golf\"\ncourse C { holes A }");
  }

  @Test
  void aHoleFollowsItsCourseInAnotherFile() throws IOException {
    String text =
        "use \"a.golf\" physics F extends real { stimp 9 } course C { holes A physics F tile 50 cm }";
    Path course = write("course.golf", text);
    Path a = write("a.golf", A.replace("map", "tile 2 m map"));
    Project project = Project.at(folder);

    HoleSource hole = project.snapshot(a).holes().get(0);
    assertThat(hole.hole().physics().name()).isEqualTo("F");
    assertThat(hole.hole().tileMetres()).isEqualTo(2);
    assertThat(hole.setConstant(PhysicsConstant.GRAVITY, 2).file()).isEqualTo(course);
    assertThat(Project.at(a).snapshot(a).holes().get(0).hole()).isEqualTo(hole.hole());

    project.put(course, text.replace("9", "99"), 1);
    assertThat(project.snapshot(a).problems()).isEmpty();
    assertThat(project.snapshot(a).holes().get(0).errors())
        .extracting(Problem::file)
        .containsExactly(course);
    assertThat(hole.playable()).isTrue();
  }

  @Test
  void onlySnapshotsThatAChangeBearsOnAreMadeAnew() throws IOException {
    Path course = write("course.golf", "use \"holes\" course C { holes A, B }");
    Path a = write("holes/a.golf", A);
    Path b = write("holes/b.golf", B);
    Project project = Project.at(folder);
    Snapshot before = project.snapshot(b);
    project.snapshot(course);

    project.put(a, A.replace("A", "Renamed"), 7);
    assertThat(project.snapshot(b)).isSameAs(before);
    assertThat(project.snapshot(a).version()).isEqualTo(7);
    assertThat(codes(project.snapshot(course))).containsExactly("unknown-name");

    project.forget(a);
    assertThat(codes(project.snapshot(course))).isEmpty();
    assertThat(project.snapshot(b)).isSameAs(before);
  }

  @Test
  void aNewFileInAUsedFolderIsSeenOnceTheProjectHearsOfIt() throws IOException {
    Path course = write("course.golf", "use \"holes\" course C { holes A, B }");
    write("holes/a.golf", A);
    Project project = Project.at(folder);
    assertThat(codes(project.snapshot(course))).containsExactly("unknown-name");

    project.forget(write("holes/b.golf", B));

    assertThat(codes(project.snapshot(course))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hoel A { map { SH } }", "format 9 lane A", "hole A { map { SH }"})
  void aBrokenFileIsReportedOnceAndBlocksOnlyWhatNeedsIt(String broken) throws IOException {
    Path course =
        write("course.golf", "use \"holes\" course C { holes A, B } course D { holes B }");
    Path a = write("holes/a.golf", broken);
    write("holes/b.golf", B);

    Snapshot snapshot = Project.at(folder).snapshot(course);

    assertThat(snapshot.problems()).isEmpty();
    assertThat(snapshot.courses().get(0).errors()).extracting(Problem::file).containsExactly(a);
    assertThat(snapshot.courses().get(1).errors()).isEmpty();
  }

  @Test
  void aMissingOrHugeFileIsRefused() throws IOException {
    Path huge = write("huge.golf", " ".repeat(SizeLimits.FILE_BYTES + 1));
    Path missing = folder.resolve("missing");

    assertThatThrownBy(() -> Project.at(missing).files()).isInstanceOf(NoSuchFileException.class);
    assertThatThrownBy(() -> Project.at(huge).snapshot(huge))
        .hasMessageContaining("limit of 4000000 bytes");
  }
}

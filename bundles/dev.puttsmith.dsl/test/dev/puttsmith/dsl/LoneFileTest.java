package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.puttsmith.game.Hole;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoneFileTest {
  private static final String HOLE = "hole A { map { SH } }";
  private static final String COURSE =
      "use \"holes\" physics Slick { friction 0.5 } theme Dusk { subtitle \"Late\" } course C { physics Slick theme Dusk holes A }";

  @TempDir Path folder;
  private Path hole;

  @BeforeEach
  void writeTheHole() throws IOException {
    hole = write("holes/front/a.golf", HOLE);
  }

  @Test
  void aHoleAloneIsAsItsCourseHasIt() throws IOException {
    Path course = write("course.golf", COURSE);
    Hole listed = Project.at(course).snapshot(course).courses().get(0).holes().get(0).hole();

    for (Path opened : List.of(hole, hole.getParent())) {
      Snapshot snapshot = Project.at(opened).snapshot(hole);

      assertThat(snapshot.holes().get(0).hole()).isEqualTo(listed);
      assertThat(snapshot.projectFolder()).isEqualTo(folder);
      assertThat(snapshot.used()).isEmpty();
    }
    assertThat(listed.physics().name()).isEqualTo("Slick");
  }

  @Test
  void theNearestCourseThatListsItWins() throws IOException {
    write("course.golf", COURSE);
    write("holes/near.golf", "use \"front\" course Near { physics real holes A }");
    write("holes/front/other.golf", "course Other { holes A } " + HOLE);

    assertThat(alone().hole().physics().name()).isEqualTo("real");
    assertThat(alone().snapshot().problems()).isEmpty();
  }

  @Test
  void otherFilesAboveDoNotMatter() throws IOException {
    write(
        "course.golf",
        COURSE.replace("\"holes\"", "\"holes/front\"") + " hole Broken { map { ?? } } player {");
    write("holes/broken.golf", "course A { holes A");
    write("holes/gone.golf", "use \"nowhere\" course D { holes A }");
    write("holes/back/b.golf", "hole B {");
    Files.write(folder.resolve("holes/junk.golf"), new byte[] {-1, 0, 'A'});
    Files.createDirectory(folder.resolve("holes/folder.golf"));
    Files.createSymbolicLink(folder.resolve("holes/dangling.golf"), folder.resolve("none"));

    assertThat(alone().hole().physics().name()).isEqualTo("Slick");
    assertThat(alone().errors()).isEmpty();
    assertThat(alone().snapshot().problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "0.5, 5000, out-of-range",
    "course C {, course C { ?, syntax",
    "Late, Spät, not-utf-8"
  })
  void itIsNotPlayedUnderOtherPhysicsWhileItsCourseIsBroken(String right, String wrong, String code)
      throws IOException {
    Path course =
        Files.writeString(
            folder.resolve("course.golf"),
            COURSE.replace(right, wrong).replace("holes A", "holes A, B"),
            StandardCharsets.ISO_8859_1);
    write("holes/front/a.golf", HOLE + " hole B { map { SH } }");

    assertThat(alone().snapshot().holes()).noneMatch(HoleSource::playable);
    assertThat(alone().snapshot().errorsElsewhere())
        .extracting(Problem::file, Problem::code)
        .containsExactly(tuple(course, code));
  }

  @Test
  void aFileOfPiecesAloneHasTheProblemsThatItHasInItsProject() throws IOException {
    Project whole = Project.at(GolfTexts.HOME.resolve("examples/roguelike"));
    Path file =
        whole.files().stream()
            .filter(each -> each.getParent().endsWith("pieces"))
            .findFirst()
            .orElseThrow();

    Snapshot alone = Project.at(file).snapshot(file);

    assertThat(GolfTexts.codes(alone)).isEqualTo(GolfTexts.codes(whole.snapshot(file)));
    assertThat(alone.pieces().get(0).piece())
        .isEqualTo(whole.snapshot(file).pieces().get(0).piece());
  }

  private HoleSource alone() throws IOException {
    return Project.at(hole).snapshot(hole).holes().get(0);
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}

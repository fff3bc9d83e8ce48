package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarterTextTest {
  @TempDir Path folder;

  @Test
  void aNewProjectIsTidyAndPassesEveryCheck() throws IOException {
    assertThat(StarterText.project(folder, "Anna's \"100%\" course")).exists();
    Project project = Project.at(folder);

    for (Path file : project.files()) {
      Snapshot snapshot = project.snapshot(file);
      assertThat(snapshot.problems()).isEmpty();
      assertThat(snapshot.format().replacements()).isEmpty();
      for (HoleSource hole : snapshot.holes()) {
        assertThat(hole.problemsOf(ParCheck.draft().run(hole.hole(), SolverProgress.NONE)))
            .allMatch(problem -> problem.severity() == Severity.INFO);
      }
    }
    Course course = project.snapshot(folder.resolve("course.golf")).courses().get(0).course();
    assertThat(course.title()).isEqualTo("Anna's \"100%\" course");
    assertThatThrownBy(() -> StarterText.project(folder, "Again"))
        .hasMessageContaining("already holds");
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 1", "3, 3", "7, 12"})
  void aNewHoleOfAnySizeIsTidyAndSound(int width, int height) {
    Snapshot snapshot = GolfTexts.read(StarterText.hole("A", "A title", width, height));

    assertThat(snapshot.problems()).isEmpty();
    assertThat(snapshot.format().replacements()).isEmpty();
    assertThat(snapshot.holes().get(0).hole().map())
        .extracting(TileMap::width, TileMap::height)
        .containsExactly(width, height);
  }

  @ParameterizedTest
  @CsvSource({
    "Leap of faith!, LeapOfFaith",
    "18th hole, No18thHole",
    "étang 😀 bleu, ÉtangBleu",
    "?!, Untitled",
    "Anna’s map, AnnasMap"
  })
  void aTitleGivesAName(String title, String name) {
    assertThat(StarterText.nameFor(title)).isEqualTo(name);
  }
}

package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.game.Severity;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StarterTextTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aNewProjectIsTidyAndPassesEveryCheck(ProjectStarter starter) throws IOException {
    assertThat(starter.write(folder, "Anna's \"100%\" course")).exists();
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
    Snapshot main =
        project.snapshot(
            folder.resolve(starter == ProjectStarter.ROGUELIKE ? "run.golf" : "course.golf"));
    assertThat(
            main.runs().isEmpty()
                ? main.courses().get(0).course().title()
                : main.runs().get(0).run().title())
        .isEqualTo("Anna's \"100%\" course");
    assertThatThrownBy(() -> ProjectStarter.ARCADE.write(folder, "Again"))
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

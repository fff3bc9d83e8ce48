package dev.puttsmith.acceptance.commands;

import static dev.puttsmith.acceptance.Terminal.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.Terminal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ten example holes play as the par check predicts. */
class ArcadeParTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void copyTheExample() {
    ProjectFolders.copyExample("impossible", folder.resolve("impossible"));
    terminal = Terminal.in(folder);
  }

  @Test
  void aHoleWithAGateCanBeMadeWithinParAndPlaysAsPredicted() {
    assertWithinParAndAsPredicted("--hole Gatekeeper", 1);
  }

  @Test
  @Tag("full")
  void soDoesEveryHole() {
    assertWithinParAndAsPredicted("", 10);
  }

  private void assertWithinParAndAsPredicted(String options, int count) {
    List<JsonObject> holes =
        objects(terminal.run("puttsmith par impossible --json " + options).fine().json(), "holes");

    assertThat(holes)
        .hasSize(count)
        .allSatisfy(
            hole -> {
              assertThat(hole.getAsJsonObject("best").get("strokes").getAsInt())
                  .isLessThanOrEqualTo(hole.get("par").getAsInt());
              assertThat(hole.getAsJsonObject("players").asMap())
                  .hasSize(4)
                  .allSatisfy(
                      (name, player) -> {
                        JsonObject scores = player.getAsJsonObject();
                        // The novice's rounds scatter so widely that their mean is itself uncertain
                        // by 0.1.
                        double noise =
                            name.equals("novice")
                                ? 2 * scores.get("standardError").getAsDouble()
                                : 0;
                        assertThat(scores.get("played").getAsDouble())
                            .isCloseTo(scores.get("predicted").getAsDouble(), within(0.1 + noise));
                      });
            });
  }
}

package dev.puttsmith.acceptance.commands;

import static dev.puttsmith.acceptance.Terminal.objects;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.StrictExportSchema;
import dev.puttsmith.acceptance.Terminal;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JSON of a project with runs. */
class RoguelikeExportTest {
  @TempDir static Path folder;
  private static JsonObject export;

  @BeforeAll
  static void exportTheExample() throws IOException {
    Path project = ProjectFolders.copyExample("roguelike", folder.resolve("roguelike"));
    Path gem = Files.createDirectory(project.resolve("my art")).resolve("Gem.png");
    ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", gem.toFile());
    ProjectFolders.write(
        project.resolve("more.golf"),
        """
        use "runs.golf"
        artifact Gem { cup 110% picture "my art/Gem.png" }
        artifact Lost { cup 120% picture "gone.png" }
        run Extra { holes 1 }
        """);
    Terminal terminal = Terminal.in(folder);
    terminal.run("puttsmith export roguelike --format json --out game").fine();
    export = terminal.run("cat game/course.json").json();
  }

  @Test
  void itKeepsToThePublishedSchema() throws IOException {
    assertThat(StrictExportSchema.violationsIn(export.toString())).isEmpty();
  }

  @Test
  void itCarriesPiecesDevicesAndRuns() {
    assertThat(objects(export, "pieces")).hasSizeGreaterThanOrEqualTo(24);
    assertThat(objects(export.getAsJsonObject("rulebook"), "runs"))
        .extracting(run -> run.get("name").getAsString())
        .containsExactlyInAnyOrder("Tutorial", "Nine", "Eighteen", "Extra");
    assertThat(objects(export, "holes").stream().flatMap(hole -> objects(hole, "devices").stream()))
        .extracting(device -> device.get("kind").getAsString())
        .contains("bank", "bumper", "pad", "fan", "wheel", "windmill", "pickup", "portal");
  }

  @Test
  void artIsCopiedAndNothingTellsOfTheDesignersFolders() {
    assertThat(folder.resolve("game/art").toFile().list()).containsExactly("Gem.png");
    assertThat(export.toString())
        .contains("\"art/Gem.png\"")
        .doesNotContain(folder.toString(), "my art");
  }
}

package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.NewerDebian;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.Terminal;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The garden, built and rendered in Blender 5. */
@Tag("full")
class GardenRenderTest {
  private static final String EXPORT =
      "puttsmith export garden --format blender --out out --render --blender ./blender5 --samples 1 ";

  private static final String INVENTORY =
      """
  import bpy
  from mathutils import Vector
  scene, things = bpy.context.scene, bpy.data.objects
  print('version', bpy.app.version[0])
  tulips = [it for it in bpy.data.collections['5 The Windmill'].objects if 'tulips' in it.name]
  print('tulips are copies', len(tulips) > 10 * len({it.data for it in tulips}) > 0)
  drift = next(it for it in bpy.data.materials['water'].node_tree.nodes if it.type == 'VECT_MATH')
  walker, heights, flows = things['camera-walk'], [], set()
  for frame in range(0, int(24 * walker['seconds']), 97):
      scene.frame_set(frame)
      flows.add(drift.inputs[1].default_value[1])
      heights.append(walker.matrix_world.translation.z)
  print('water moves', len(flows) == len(heights))
  print('walks from', round(heights[0], 1), 'to', round(heights[-1]))
  """;

  private static Terminal terminal;

  @BeforeAll
  static void bringBlender() {
    Path folder = NewerDebian.folderWith("blender python3-numpy", "render");
    ProjectFolders.copyExample("garden", folder.resolve("garden"));
    ProjectFolders.write(folder.resolve("inventory.py"), INVENTORY);
    ProjectFolders.write(
            folder.resolve("blender5"),
            "#!/bin/bash\nroot='%s'\nexec chroot \"$root\" blender \"${@//$root/}\"\n"
                .formatted(NewerDebian.ROOT))
        .toFile()
        .setExecutable(true);
    terminal = Terminal.in(folder);
  }

  @Test
  void everyPictureIsRenderedAtFullSizeAndLampsLightTheEvening() throws IOException {
    List<String> pictures =
        terminal
            .run(EXPORT + "--only top,perspective,eye-level,evening,hole")
            .fine()
            .out()
            .lines()
            .filter(line -> line.endsWith(".png"))
            .toList();

    assertThat(pictures)
        .hasSize(4 + 9)
        .allSatisfy(
            name ->
                assertThat(List.of(read(name).getWidth(), read(name).getHeight()))
                    .containsExactly(1920, 1080));
    // The sky at dusk is blue, so all that is warm is in lamplight.
    assertThat(
            shareOf(read("out/renders/evening.png"), rgb -> (rgb >> 16 & 255) > 60 + (rgb & 255)))
        .isGreaterThan(0.005);
    assertThat(shareOf(read("out/renders/evening.png"), rgb -> (rgb >> 8 & 255) < 60))
        .isGreaterThan(
            0.1 + shareOf(read("out/renders/perspective.png"), rgb -> (rgb >> 8 & 255) < 60));
  }

  @Test
  void theSceneMovesAndIsWalkedAtEyeLevel() {
    terminal.run(EXPORT + "--size 64x36 --only windmill").fine();

    assertThat(terminal.folder().resolve("out/renders/windmill.mp4")).isNotEmptyFile();
    assertThat(
            terminal
                .run(
                    "./blender5 -b --factory-startup \"$PWD/out/course.blend\" --python \"$PWD/inventory.py\"")
                .fine()
                .out()
                .lines())
        .contains(
            "version 5", "tulips are copies True", "water moves True", "walks from 1.6 to -1");
  }

  private static BufferedImage read(String name) throws IOException {
    return ImageIO.read(terminal.folder().resolve(name).toFile());
  }

  private static double shareOf(BufferedImage picture, IntPredicate test) {
    return (double)
            IntStream.of(picture.getRGB(0, 0, 1920, 1080, null, 0, 1920)).filter(test).count()
        / (1920 * 1080);
  }
}

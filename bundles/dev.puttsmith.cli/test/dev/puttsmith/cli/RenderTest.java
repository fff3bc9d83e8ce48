package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Blender export, in the real Blender. */
class RenderTest {
  private static final String TITLE = "Mühle '); raise SystemExit(3) # {x}";
  private static final String EXPORT = "export @/mill.golf --format blender --out @/out#1 ";
  private static final String INVENTORY =
      """
      import bpy, sys
      scene, things = bpy.context.scene, bpy.data.objects
      facts = [it.name for it in [*bpy.data.collections, *things] if getattr(it, 'type', '') != 'MESH']
      tufts = sum(it.is_instance for it in bpy.context.evaluated_depsgraph_get().object_instances)
      facts += ['grass'] * (tufts > 1000)
      moving = [it for it in things if it.name.endswith(('blades', 'flyover'))]
      before = [it.matrix_world.copy() for it in moving]
      scene.frame_set(601)
      facts += [it.name + ' moves' for it, was in zip(moving, before) if it.matrix_world != was]
      sys.stdout.buffer.write(('\\n' + '\\n'.join(facts) + '\\n').encode())
      sys.stdout.flush()
      """;

  @TempDir private Path folder;

  @BeforeEach
  void writeAHole() throws IOException {
    Files.writeString(
        folder.resolve("mill.golf"),
        """
        hole Mill "%s" {
          par 2
          map {
            .H.
            ...
            ...
            ...
            .S.
          }
          windmill at (1, 2) period 0.5
        }
        """
            .formatted(TITLE));
  }

  @Test
  @Tag("full")
  void blenderBuildsTheSceneAndRendersIt() throws IOException {
    CommandCall call = CommandCall.in(folder, EXPORT + "--render --size 48x28 --samples 1");

    assertThat(call.status()).as(call.err()).isZero();
    assertThat(call.out().lines())
        .endsWith(
            "@/out#1/course.blend",
            "@/out#1/renders/top.png",
            "@/out#1/renders/perspective.png",
            "@/out#1/renders/eye-level.png",
            "@/out#1/renders/evening.png",
            "@/out#1/renders/hole-01-Mill.png",
            "@/out#1/renders/windmill.mp4");
    assertThat(folder.resolve("out#1/renders/windmill.mp4"))
        .content(StandardCharsets.ISO_8859_1)
        .contains("ftyp", "avc1");
    BufferedImage top = ImageIO.read(folder.resolve("out#1/renders/top.png").toFile());
    assertThat(List.of(top.getWidth(), top.getHeight())).containsExactly(48, 28);
    int lawn = top.getRGB(4, 14);
    assertThat(lawn >> 8 & 255).isGreaterThan(lawn >> 16 & 255).isGreaterThan(lawn & 255);
    assertThat(inventoryOf(folder.resolve("out#1/course.blend")))
        .contains("1 " + TITLE, "Mill-tee", "Mill-cup", "Mill-camera", "Sun", "grass")
        .contains("Mill-windmill-1-blades moves", "camera-flyover moves");
  }

  @Test
  @Tag("full")
  void aChangedSceneIsReplacedOnlyByForceAlsoWhenTheScriptIsRunByHand() throws IOException {
    String render = EXPORT + "--render --size 16x16 --samples 1 --only top";
    String script = folder.resolve("out#1/build.py").toString();
    Path blend = folder.resolve("out#1/course.blend");
    assertThat(CommandCall.in(folder, render).status()).isZero();
    assertThat(blender("--python", script)).contains("puttsmith written course.blend");
    Files.writeString(blend, "work");

    assertThat(CommandCall.in(folder, render).err())
        .contains("course.blend was changed", "--force");
    assertThat(blender("--python", script)).anyMatch(line -> line.contains("replace course.blend"));
    assertThat(blend).hasContent("work");
    assertThat(CommandCall.in(folder, render + " --force").status()).isZero();
    assertThat(folder.resolve("out#1").toFile().list())
        .containsOnly(
            ".puttsmith-export", "build.py", "course.blend", "course.glb", "renders", "studio");
  }

  private static List<String> inventoryOf(Path blend) throws IOException {
    return blender(blend.toString(), "--python-expr", INVENTORY);
  }

  private static List<String> blender(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("blender", "-b", "--factory-startup"));
    command.addAll(List.of(arguments));
    Process blender = new ProcessBuilder(command).redirectErrorStream(true).start();
    try (BufferedReader output = blender.inputReader(StandardCharsets.UTF_8)) {
      return output.lines().toList();
    }
  }

  @Test
  @Tag("full")
  void theWalkIsFilmedOnRequest() {
    CommandCall call =
        CommandCall.in(folder, EXPORT + "--render --size 32x32 --samples 1 --only walk");

    assertThat(call.status()).as(call.err()).isZero();
    assertThat(folder.resolve("out#1/renders/walk.mp4"))
        .content(StandardCharsets.ISO_8859_1)
        .contains("ftyp", "avc1");
  }

  @Test
  @Tag("full")
  void aPictureThatThereIsNotIsRefusedWithTheChoices() {
    CommandCall call = CommandCall.in(folder, EXPORT + "--render --only hole-02");

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err())
        .contains("There is no picture 'hole-02'", "hole-01-Mill, windmill, walk");
  }

  @ParameterizedTest
  @CsvSource({
    "--render --size big, --size takes a width and a height",
    "--render --size 8x8, --size takes a width and a height",
    "--render --samples 0, --samples takes a number",
    "--size 64x36, go with --render"
  })
  void aWrongOptionIsRefusedBeforeAnythingIsWritten(String options, String message) {
    CommandCall call = CommandCall.in(folder, EXPORT + options);

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains(message);
    assertThat(folder.resolve("out#1")).doesNotExist();
  }

  @Test
  void otherFormatsAreNotRendered() {
    assertThat(
            CommandCall.in(folder, "export @/mill.golf --format gltf --out @/out --render").err())
        .contains("--render goes with --format blender");
  }
}

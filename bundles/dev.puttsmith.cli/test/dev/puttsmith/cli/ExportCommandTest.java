package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an export may replace, and what it may take along. */
class ExportCommandTest {
  private static final String NOTE = "A private note";

  @TempDir private Path folder;

  @Test
  void aFileOfTheUsersIsNamedAndReplacedOnlyByForce() throws IOException {
    write("p/a.golf", hole("A", ""));
    Path page = write("out/index.html", "mine");

    CommandCall refused = CommandCall.in(folder, "export @/p --format web --out @/out");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("@/out/index.html is not known to come from", "--force");
    assertThat(folder.resolve("out").toFile().list()).containsExactly("index.html");
    assertThat(page).hasContent("mine");
    assertThat(CommandCall.in(folder, "export @/p --format web --out @/out --force").status())
        .isZero();
    assertThat(page).content().contains("<html");
  }

  @Test
  void theMapOfARenamedHoleGoes() throws IOException {
    write("p/a.golf", hole("A", ""));
    CommandCall.in(folder, "export @/p --format tiled --out @/out");
    write("p/a.golf", hole("B", ""));

    assertThat(CommandCall.in(folder, "export @/p --format tiled --out @/out").err())
        .contains("Removed @/out/A.tmx");
    assertThat(folder.resolve("out").toFile().list()).contains("B.tmx").doesNotContain("A.tmx");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@/p --out @/p", "@/p --out @/link", "@/p/a.golf --out @/p"})
  void artIsNeverWrittenOverEvenIfAnotherHoleNamesIt(String places) throws IOException {
    write("p/a.golf", hole("A", "picture \"old/rock.png\""));
    write("p/b.golf", hole("B", "picture \"art/rock.png\""));
    picture("p/old/rock.png", 1);
    byte[] rock = Files.readAllBytes(picture("p/art/rock.png", 2));
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("p"));

    CommandCall call = CommandCall.in(folder, "export --format json --force " + places);

    assertThat(call.err()).contains("art/rock.png is a source").doesNotContain("--force");
    assertThat(folder.resolve("p/art/rock.png")).hasBinaryContent(rock);
  }

  @Test
  void artThatWasExportedOntoItselfStaysWhenItIsNoLongerNamed() throws IOException {
    write("p/a.golf", hole("A", "picture \"art/rock.png\""));
    Path rock = picture("p/art/rock.png", 1);
    assertThat(CommandCall.in(folder, "export @/p --format json --out @/p").status()).isZero();
    write("p/a.golf", hole("A", ""));

    assertThat(CommandCall.in(folder, "export @/p --format json --out @/p").status()).isZero();

    assertThat(rock).exists();
  }

  @Test
  void aLinkToAGolfFileIsRefusedEvenByForce() throws IOException {
    Path source = write("p/a.golf", hole("A", ""));
    Files.createSymbolicLink(folder.resolve("p/course.json"), source);

    assertThat(CommandCall.in(folder, "export @/p --format json --out @/p --force").err())
        .contains("course.json is a source");
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "web", "tiled", "godot", "gltf"})
  void whatIsNoPictureIsWarnedOfAndLeftOut(String format) throws IOException {
    write("p/note.png", NOTE);
    write("p/note.txt", NOTE);
    write(
        "p/a.golf",
        "use \"../lib\"\n"
            + hole("A", "picture \"note.png\" pickup at (0, 2) picture \"note.txt\""));
    write("lib/a.golf", "preset Lost { bumper picture \"gone.png\" }");

    CommandCall call = CommandCall.in(folder, "export @/p --out @/out --format " + format);

    assertThat(call.status()).isZero();
    assertThat(call.err())
        .contains("'note.png' is not a whole PNG", "'note.txt' is no picture", "[missing-file]");
    String embedded = Base64.getEncoder().encodeToString(NOTE.getBytes(StandardCharsets.UTF_8));
    try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(
              file ->
                  assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                      .doesNotContain(NOTE, embedded));
    }
  }

  @Test
  void artOutsideStopsItEvenOnATileThatIsNotPainted() throws IOException {
    picture("home/photo.png", 1);
    write("p/a.golf", "tile T { glyph \"t\" picture \"../home/photo.png\" }\n" + hole("A", ""));

    CommandCall call = CommandCall.in(folder, "export @/p --format json --out @/out --force");

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("[art-outside]");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void warningsAreThoseOfWhatIsExportedAndOfItsPar() throws IOException {
    write(
        "p/a.golf",
        "course C { theme Used holes A }\n"
            + "theme Used { sound hit \"used.ogg\" }\ntheme Spare { sound hit \"spare.ogg\" }\n"
            + hole("A", "").replace("par 2", "par 7")
            + hole("B", "picture \"spare.png\""));

    assertThat(CommandCall.in(folder, "export @/p --format json --out @/out").err())
        .contains("used.ogg", "[par-off]")
        .doesNotContain("spare");
  }

  @Test
  void aLoneHoleHasTheArtOfItsCoursesFolderAndTheWarningsOfItsTheme() throws IOException {
    write("p/c.golf", "use \"holes\" course C { theme T holes A } theme T { sound hit \"t.ogg\" }");
    write("p/holes/a.golf", hole("A", "picture \"../art/rock.png\""));
    picture("p/art/rock.png", 1);

    CommandCall call = CommandCall.in(folder, "export @/p/holes/a.golf --format json --out @/out");

    assertThat(call.out()).contains("@/out/art/rock.png");
    assertThat(call.err()).containsOnlyOnce("There is no file 't.ogg'");
  }

  private static String hole(String name, String art) {
    return "hole %s {\n par 2\n map {\nH\n.\n.\nS\n}\n pickup at (0, 1) %s\n}\n"
        .formatted(name, art);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path picture(String name, int width) throws IOException {
    Path file = write(name, "");
    ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    return file;
  }
}

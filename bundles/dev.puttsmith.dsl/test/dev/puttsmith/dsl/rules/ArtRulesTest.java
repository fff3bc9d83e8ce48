package dev.puttsmith.dsl.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.physics.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArtRulesTest {
  private static final String HOLE =
      "hole A {\n allow art-outside\n map {\nH\n.\n.\nS\n}\n pickup at (0, 1) picture \"%s\"\n}\n";

  @TempDir private Path top;
  private Path photo;

  @BeforeEach
  void layOutAProjectBesideAPhoto() throws IOException {
    photo = picture("home/photo.png", 1);
    Files.createDirectories(top.resolve("p/holes"));
    Files.createSymbolicLink(top.resolve("p/link.png"), photo);
    Files.createSymbolicLink(top.resolve("p/linked"), photo.getParent());
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../home/photo.png", "../link.png", "../linked/photo.png", "@"})
  void artOutsideIsAnErrorThatNoRecordHoldsUntilTheFixBringsItIn(String path) throws IOException {
    Snapshot before = read(HOLE.formatted(path.replace("@", photo.toString())));
    assertThat(errorsIn(before)).extracting(Problem::code).containsExactly("art-outside");
    assertThat(pickupIn(before).art()).isEmpty();

    Snapshot after = fixed(before);

    assertThat(errorsIn(after)).isEmpty();
    assertThat(Path.of(pickupIn(after).art().orElseThrow().file()))
        .isRegularFile()
        .startsWith(top.resolve("p/art"))
        .hasSameBinaryContentAs(photo);
  }

  @Test
  void theFixLeavesANamesakeAlone() throws IOException {
    byte[] other = Files.readAllBytes(picture("p/art/photo.png", 2));

    assertThat(fixed(read(HOLE.formatted("../../home/photo.png"))).text())
        .contains("picture \"../art/photo-2.png\"");
    assertThat(top.resolve("p/art/photo.png")).hasBinaryContent(other);
  }

  @Test
  void whatIsNoPictureIsNotOfferedToBeBroughtIn() throws IOException {
    Files.writeString(photo, "a note");

    assertThat(errorsIn(read(HOLE.formatted("../link.png"))).get(0).fixes())
        .extracting(FileEdit::label)
        .containsExactly("Remove this picture");
  }

  @Test
  void aUsedFileBringsTheArtBesideItButNoOther() throws IOException {
    picture("lib/art/rock.png", 1);
    Path library =
        Files.writeString(
            top.resolve("lib/kit.golf"),
            """
            preset Rock { bumper picture "art/rock.png" }
            preset Photo { bumper picture "../home/photo.png" }
            """);
    Path file = Files.writeString(top.resolve("p/a.golf"), "use \"../lib\"\n");
    Project project = Project.at(top.resolve("p"));

    assertThat(project.snapshot(file).presets())
        .extracting(preset -> ((Gadget) preset.device()).art().isPresent())
        .containsExactly(true, false);
    assertThat(project.snapshot(library).problems()).extracting(Problem::line).containsExactly(2);
  }

  @Test
  void movingADeviceKeepsArtThatIsNotAdmitted() throws IOException {
    Snapshot snapshot = read(HOLE.formatted("../link.png"));
    HoleSource source = snapshot.holes().get(0);
    Gadget moved = DeviceKind.PICKUP.at(new Point(0, 2));

    assertThat(
            source
                .editTo("Move", source.hole().withDevices(List.of(moved)))
                .appliedTo(snapshot.text()))
        .contains("pickup at (0, 2) picture \"../link.png\"");
  }

  private Snapshot fixed(Snapshot snapshot) throws IOException {
    FileEdit fix = errorsIn(snapshot).get(0).fixes().get(0);
    for (FileCopy copy : fix.copies()) {
      copy.make();
    }
    return read(fix.appliedTo(snapshot.text()));
  }

  private Snapshot read(String text) throws IOException {
    Path file = Files.writeString(top.resolve("p/holes/a.golf"), text);
    return Project.at(top.resolve("p")).snapshot(file);
  }

  private static List<Problem> errorsIn(Snapshot snapshot) {
    return snapshot.problems().stream().filter(Problem::isError).toList();
  }

  private static Gadget pickupIn(Snapshot snapshot) {
    return (Gadget) snapshot.holes().get(0).hole().devices().get(0);
  }

  private Path picture(String name, int width) throws IOException {
    Path file = top.resolve(name);
    Files.createDirectories(file.getParent());
    ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    return file;
  }
}

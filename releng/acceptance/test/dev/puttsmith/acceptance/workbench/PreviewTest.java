package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One sitting at the preview, on the oldest OpenGL that it claims to run on. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PreviewTest {
  private static final String FILE = "first.golf";
  private static final String FIRST_PUTT =
      """
      hole FirstPutt "First Putt" {
        par 2
        map {
          .....
          ..H..
          .....
          .....
          .....
          .....
          ..S..
          .....
        }
      }
      """;
  private static final IntPredicate CREAM = Screenshot.near(0xfff4dc, 0);
  private static final IntPredicate SAVE_BUTTON = Screenshot.near(0x2a9a4a, 0);
  private static final IntPredicate WATER = Screenshot.near(0x35a9ee, 12);

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH =
      WorkbenchProcess.onFile(FILE, FIRST_PUTT)
          .withVariable("MESA_GL_VERSION_OVERRIDE", "2.1")
          .withVariable("MESA_GLSL_VERSION_OVERRIDE", "120");

  private static VirtualDesktop desktop;

  /** About where the picture is; it is a little taller than wide. */
  private static Rectangle picture;

  @BeforeAll
  static void findThePictureByItsHeading() {
    desktop = WORKBENCH.desktop();
    Rectangle right = new Rectangle(900, 0, 466, 300);
    Rectangle heading =
        Await.value(
            "the preview's heading",
            () ->
                desktop.screenshot().within(right).boundsOf(CREAM).filter(box -> box.width > 300));
    picture = new Rectangle(heading.x - 8, heading.y - 8, heading.width + 16, heading.width + 40);
  }

  @Test
  @Order(1)
  void keysSinkAPuttThatIsSavedAsTheSolution() {
    desktop.press("F5", "Up", "space", "ctrl+F5");

    assertThat(WORKBENCH.save(FILE)).contains("shot angle 0 speed 4.96\n");
  }

  @Test
  @Order(2)
  void aDragSinksAnotherAndTheResultCardSavesIt() {
    Point grip = Screenshot.middleOf(picture);
    desktop.press("r");

    desktop.drag(
        grip, new Point(grip.x + 50, grip.y + 20), new Point(grip.x, grip.y + picture.width / 5));
    Rectangle button =
        Await.value(
            "the result card",
            () -> look().boundsOf(SAVE_BUTTON).filter(box -> box.width > 100 && box.height < 40));
    desktop.click(Screenshot.middleOf(button));

    assertThat(WORKBENCH.save(FILE))
        .containsPattern("solution \\{\\s+shot angle 0 speed 5\\.\\d\\d?\\s+}");
  }

  @Test
  @Order(3)
  void aDragOfASliderIsOneUndoStep() {
    String before = WORKBENCH.read(FILE);
    Screenshot closed = desktop.screenshot();
    Rectangle friction = new Rectangle(picture.x + 8, picture.y + picture.height - 60, 24, 80);
    desktop.press("t");
    Point track =
        Await.value(
            "the slider's filled track",
            () ->
                desktop.screenshot().within(friction).find(Screenshot.near(0x3584e4, 10)).stream()
                    .filter(at -> closed.colourAt(at.x, at.y) != 0x3584e4)
                    .findFirst());

    desktop.drag(
        new Point(track.x + 28, track.y),
        new Point(track.x + 50, track.y),
        new Point(track.x + 70, track.y));
    String tuned = WORKBENCH.save(FILE);
    assertThat(tuned).containsPattern("extends toy \\{\\s+friction [3-6]");

    desktop.press("ctrl+z", "t");
    assertThat(WORKBENCH.save(FILE)).isEqualTo(before);
  }

  @Test
  @Order(4)
  void theCameraOrbitsZoomsAndComesBack() {
    desktop.press("F5", "r");
    Screenshot home = look();
    Point grip = Screenshot.middleOf(picture);

    desktop.holding("ctrl", () -> desktop.drag(grip, new Point(grip.x + 90, grip.y)));
    Await.until("the orbit", () -> offersFit() && look().changedSince(home) > 50_000);
    desktop.press("f");
    Await.until("the first view", () -> !offersFit());
    desktop.scroll(grip, -4);
    Await.until("the zoom", PreviewTest::offersFit);
    desktop.press("f");
  }

  @Test
  @Order(5)
  void aPictureIsSaved() throws IOException {
    Path file = WORKBENCH.project().resolve("FirstPutt.png");
    desktop.press("ctrl+shift+p");
    desktop.awaitTitle("Save Picture");
    desktop.press("Return");
    Await.until("the picture", () -> Files.exists(file));

    BufferedImage image = ImageIO.read(file.toFile());
    Screenshot saved = new Screenshot(image, new Rectangle(image.getWidth(), image.getHeight()));
    assertThat(image.getHeight()).isEqualTo(1920);
    assertThat(saved.colourAt(0, 0)).as("the sky").matches(Screenshot.near(0x6fbdf5, 25)::test);
    assertThat(saved.colourAt(image.getWidth() * 2 / 5, 1100))
        .as("the green")
        .matches(Screenshot.near(0x58ca66, 20)::test);
    desktop.awaitTitle("Puttsmith");
  }

  @Test
  @Order(6)
  void itFollowsTypingAndThenRests() {
    assertThat(look().count(WATER)).isLessThan(1_000);
    desktop.moveTo(new Point(5, 5));

    desktop.press("alt+2", "ctrl+Home", "Down", "Down", "Down", "Down", "Down", "Down", "End");
    desktop.press("BackSpace", "BackSpace", "BackSpace", "BackSpace", "BackSpace");
    desktop.type("~~~~~");

    Await.until("the water", () -> look().count(WATER) > 2_000);
    assertThat(still().count(WATER)).isGreaterThan(2_000);
  }

  private static boolean offersFit() {
    Rectangle top = new Rectangle(picture.x, picture.y, picture.width, 80);
    return look().within(top).count(Screenshot.near(0x2f7fd1, 0)) > 200;
  }

  private static Screenshot look() {
    return desktop.screenshot().within(picture);
  }

  /** The picture, once it is the same three times running. */
  private static Screenshot still() {
    Await.until(
        "the picture to stand still",
        () -> {
          Screenshot first = look();
          return look().changedSince(first) == 0 && look().changedSince(first) == 0;
        });
    return look();
  }
}

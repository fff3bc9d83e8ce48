package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.exchange.AtomicFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The limit on time only ends a wait for a reading that will never come. */
@Timeout(120)
class ServeFollowsFilesTest {
  private static final String COURSE =
      "use \"holes\" physics Slick { friction 0.5 } course C { physics Slick holes A }";

  @TempDir Path folder;
  private final StringWriter told = new StringWriter();

  @Test
  void aLoneHoleFollowsItsArtAndItsCourse() throws IOException, InterruptedException {
    Path course = Files.writeString(folder.resolve("course.golf"), COURSE);
    Path hole = Files.createDirectory(folder.resolve("holes")).resolve("a.golf");
    Files.writeString(
        hole, "tile Ice { glyph \"i\" picture \"../ice.png\" } hole A { par 1 map { SiH } }");
    Path picture = folder.resolve("ice.png");
    Path spare = folder.resolve("spare.png");
    ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", spare.toFile());
    CommandConsole console =
        new CommandConsole(
            InputStream.nullInputStream(), new StringWriter(), new PrintWriter(told), false);
    Thread server =
        new Thread(
            () -> new PuttsmithCommand(console).run("serve", hole.toString(), "--port", "0"));
    server.start();
    try {
      assertThat(nextReading()).contains("[missing-file]");
      Files.move(spare, picture);
      assertThat(nextReading()).isEqualTo("The game is up to date\n");
      Files.delete(picture);
      assertThat(nextReading()).contains("[missing-file]");
      AtomicFile.write(course, COURSE.replace("0.5", "5000").getBytes(StandardCharsets.UTF_8));
      assertThat(nextReading()).contains("course.golf:1:", "[out-of-range]");
    } finally {
      server.interrupt();
      server.join();
    }
  }

  private String nextReading() throws InterruptedException {
    while (!told.toString().matches("(?s).*(up to date|is mended)\n")) {
      Thread.sleep(20);
    }
    String reading = told.toString();
    told.getBuffer().setLength(0);
    return reading;
  }
}

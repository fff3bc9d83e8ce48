import dev.puttsmith.runtime.PlayableCourse;
import dev.puttsmith.runtime.PlayedShot;
import dev.puttsmith.runtime.Puttsmith;
import dev.puttsmith.runtime.ShotRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Putts at the first hole of the course that its argument names. */
public final class Example {
  private Example() {}

  public static void main(String[] arguments) throws IOException {
    PlayableCourse course = Puttsmith.open(Files.readString(Path.of(arguments[0])));
    String name = course.holes().get(0);
    PlayedShot shot = course.hole(name).shot(ShotRequest.atPower(0, 0.4));
    System.out.printf(
        Locale.ROOT, "%s: %s at %.3f, %.3f%n", name, shot.outcome(), shot.x(), shot.y());
  }
}

import dev.puttsmith.runtime.PlayableHole;
import dev.puttsmith.runtime.Puttsmith;
import dev.puttsmith.runtime.ShotRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Prints the microseconds of a shot on a hole of a course, with the usual path and with only its
 * ends.
 */
public final class RuntimeShots {
  private static final int SHOTS = 20_000;

  /** The best counts, which is after the compiler has done its work. */
  private static final int TURNS = 15;

  /** Keeps the results from being optimised away. */
  private static volatile Object latest;

  private RuntimeShots() {}

  public static void main(String[] arguments) throws IOException {
    PlayableHole hole = Puttsmith.open(Files.readString(Path.of(arguments[0]))).hole(arguments[1]);
    System.out.println(microseconds(hole, 1.0 / 60) + " " + microseconds(hole, 1000));
  }

  private static double microseconds(PlayableHole hole, double step) {
    double least = Double.MAX_VALUE;
    for (int turn = 0; turn < TURNS; turn++) {
      long start = System.nanoTime();
      for (int i = 0; i < SHOTS; i++) {
        latest =
            hole.shot(
                ShotRequest.atPower(0.37 * i, i % 21 / 20.0).withTime(0.01 * i).withStep(step));
      }
      least = Math.min(least, (System.nanoTime() - start) / 1e3 / SHOTS);
    }
    return least;
  }
}

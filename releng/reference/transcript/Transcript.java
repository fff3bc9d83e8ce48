import dev.puttsmith.physics.Point3;
import dev.puttsmith.runtime.HoleInfo;
import dev.puttsmith.runtime.PlayableCourse;
import dev.puttsmith.runtime.PlayableHole;
import dev.puttsmith.runtime.PlayableRound;
import dev.puttsmith.runtime.PlayedShot;
import dev.puttsmith.runtime.Puttsmith;
import dev.puttsmith.runtime.RoundScore;
import dev.puttsmith.runtime.ShotRequest;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Makes every call of the runtime on each course, with so many shots a hole, and prints the bits of
 * each answer. The other programs in this folder do the same, and must print the same.
 *
 * <p>Usage: Transcript SHOTS COURSE...
 */
public final class Transcript {
  private static final PrintWriter OUT = new PrintWriter(System.out, false, StandardCharsets.UTF_8);

  private Transcript() {}

  public static void main(String[] arguments) throws IOException {
    int shots = Integer.parseInt(arguments[0]);
    for (String file : List.of(arguments).subList(1, arguments.length)) {
      try {
        PlayableCourse course = Puttsmith.open(Files.readString(Path.of(file)));
        course.holes().forEach(name -> play(course.hole(name), shots));
        for (String run : course.runs()) {
          for (int seed = 0; seed <= shots / 32; seed++) {
            play(course.generate(run, -7 * seed, 1), Math.min(shots, 30));
          }
        }
      } catch (IllegalArgumentException refusal) {
        print("error", refusal.getMessage());
      }
    }
    OUT.flush();
  }

  /**
   * Halves of the sine table's steps, the axes and diagonals, and angles far out of the usual
   * range.
   */
  private static double angle(int i) {
    return i % 4 == 1
        ? 45.0 * i
        : i % 16 == 3 ? -1e9 / 7 * i : (2 * (i * 389 % 1024) + 1) * 360.0 / 2048;
  }

  private static void play(PlayableHole hole, int shots) {
    HoleInfo info = hole.info();
    print("hole", info.name(), info.title(), info.hint(), info.par(), info.unit(), info.tileSize());
    print(
        "limits",
        info.ballRadius(),
        info.minSpeed(),
        info.maxSpeed(),
        hole.design().contains("\"pieces\":"));
    print(info.tees());
    print(info.cups());
    print(
        hole.shot(
            ShotRequest.atPower(0, 0).withFrom(info.cups().get(0).x(), info.cups().get(0).y())));
    PlayableRound round = hole.round(0);
    for (int i = 0; i < shots; i++) {
      RoundScore lie = round.score();
      print(
          "score",
          lie.strokes(),
          lie.par(),
          lie.holed(),
          lie.stars(),
          lie.x(),
          lie.y(),
          lie.z(),
          lie.state());
      double time = 0.25 * i - 3;
      ShotRequest request =
          ShotRequest.atPower(angle(i), i * 8 % 21 / 20.0).withTime(time).withStep(0.5);
      if (lie.holed() || i % 25 == 24) {
        round = hole.round(0);
        print(hole.shot(ShotRequest.atSpeed(angle(i), info.maxSpeed())));
      } else {
        if (i % 10 == 0) {
          print(hole.ghost(request.withFrom(lie.x(), lie.y()).withState(lie.state()), 1));
          hole.parts(time, lie.state())
              .forEach(
                  it ->
                      print(
                          "part",
                          it.kind(),
                          it.name(),
                          it.x(),
                          it.y(),
                          it.angle(),
                          it.shut(),
                          it.count()));
        }
        print(round.play(request));
      }
    }
  }

  private static void print(PlayedShot shot) {
    print(
        "shot",
        shot.outcome(),
        shot.x(),
        shot.y(),
        shot.unit(),
        shot.penalty(),
        shot.seconds(),
        shot.timedOut(),
        shot.state());
    shot.events().forEach(it -> print("event", it.kind(), it.t(), it.x(), it.y(), it.name()));
    shot.changes().forEach(it -> print("change", it.t(), it.part(), it.shut(), it.count()));
    shot.path().forEach(it -> print("at", it.t(), it.x(), it.y(), it.z()));
  }

  private static void print(List<Point3> places) {
    places.forEach(it -> print("place", it.x(), it.y(), it.z()));
  }

  private static void print(String label, Object... values) {
    OUT.print(label);
    for (Object value : values) {
      Object plain = value instanceof Boolean flag ? Integer.valueOf(flag ? 1 : 0) : value;
      OUT.print(
          " "
              + (plain instanceof Number number
                  ? Long.toHexString(Double.doubleToLongBits(number.doubleValue()))
                  : plain));
    }
    OUT.print('\n');
  }
}

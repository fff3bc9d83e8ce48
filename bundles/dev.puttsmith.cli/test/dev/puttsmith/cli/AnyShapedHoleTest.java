package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trajectory;
import dev.puttsmith.physics.Wall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What holds for any of the {@link ShapedHoleTexts} that has no error. */
class AnyShapedHoleTest {
  @TempDir Path folder;

  private int shots;
  private int strayed;
  private int lost;

  @Test
  void shotsAreSound() throws IOException {
    checkShots(0, 100);
  }

  @Test
  @Tag("full")
  void soAreManyMore() throws IOException {
    checkShots(100, 1500);
  }

  @Test
  void theyAreWrittenAsTheyAreRead() throws IOException {
    for (Hole hole : soundHoles(0, 40)) {
      assertThat(
              read(StarterText.fileOf(hole, folder.resolve("hole.golf"))).orElseThrow().devices())
          .isEqualTo(hole.devices());
      assertThat(GameCodec.hole(DataReader.of(GameCodec.hole(hole).members()))).isEqualTo(hole);
    }
  }

  @Test
  void theyAreExportedAndComeBackFromTiled() throws IOException {
    for (Hole hole : soundHoles(0, 16)) {
      Files.writeString(
          folder.resolve("hole.golf"), StarterText.fileOf(hole, folder.resolve("hole.golf")));
      for (String format : List.of("tiled", "godot", "plan")) {
        CommandCall export =
            CommandCall.in(folder, "export @/hole.golf --format " + format + " --out @/" + format);
        assertThat(export.status()).as("%s: %s", hole.name(), export.err()).isZero();
      }
      CommandCall back = CommandCall.in(folder, "import @/tiled/" + hole.name() + ".tmx");
      assertThat(back.err()).isEmpty();
      assertThat(read(back.out()).orElseThrow().devices()).isEqualTo(hole.devices());
    }
  }

  private void checkShots(int from, int to) throws IOException {
    List<Hole> holes = soundHoles(from, to);
    holes.forEach(this::wander);
    assertThat(holes).hasSizeGreaterThan((to - from) / 2);
    assertThat(strayed).as("mirror images that stray").isLessThan(shots / 25);
    assertThat(lost).as("balls that are out without a flight").isLessThan(shots / 200);
  }

  private void wander(Hole hole) {
    PhysicsScene scene = hole.scene();
    boolean mapped = hole.map().height() > 0;
    PhysicsScene mirrored = mapped ? Orientation.MIRRORED.of(hole).scene() : scene;
    Random random = new Random(hole.name().hashCode());
    Position start = Position.at(scene.layout().tee());
    for (int i = 0; i < 60; i++, shots++) {
      double angle = random.nextInt(4) == 0 ? 45 * random.nextInt(8) : 360 * random.nextDouble();
      Shot shot =
          new Stroke(
                  angle,
                  scene.profile().speedAt(0.7 * random.nextDouble()),
                  10 * random.nextDouble())
              .from(start);
      ShotResult result = scene.play(shot);
      String name = shot + " on " + hole.name();
      assertThat(result.timedOut()).as("ends by itself: %s", name).isFalse();
      assertThat(scene.play(shot).next()).as("repeats: %s", name).isEqualTo(result.next());
      assertThat(
              result.outcome() == ShotOutcome.HOLED
                  || scene.inState(result.state()).onCourse(result.lie()))
          .as("can be played on: %s", name)
          .isTrue();
      assertPassesNoWall(scene, result, name);
      lost += result.outcome() == ShotOutcome.OUT && !flies(result) ? 1 : 0;
      if (mapped && scene.barriers().isEmpty()) {
        Point image =
            mirrored
                .play(new Shot(mirror(hole, shot.from()), -angle, shot.speed(), shot.time()))
                .lie();
        strayed += mirror(hole, image).distanceTo(result.lie()) > 0.15 ? 1 : 0;
      }
      start =
          result.outcome() == ShotOutcome.HOLED ? Position.at(scene.layout().tee()) : result.next();
    }
  }

  private static Point mirror(Hole hole, Point place) {
    return Orientation.MIRRORED.of(place, hole.map());
  }

  private static boolean flies(ShotResult result) {
    return result.events().stream().anyMatch(event -> event.kind() == ShotEvent.Kind.LAUNCH);
  }

  private static void assertPassesNoWall(PhysicsScene scene, ShotResult result, String name) {
    if (flies(result)
        || result.events().stream().anyMatch(event -> event.kind() == ShotEvent.Kind.PIPE)) {
      return;
    }
    Stream<PathLeg> walls =
        scene.layout().walls().stream()
            .filter(wall -> wall.kind() != Wall.Kind.RAMP)
            .map(Wall::leg);
    Stream<PathLeg> banks =
        scene.layout().all(BankFixture.class).stream()
            .filter(bank -> !bank.oneWay())
            .map(BankFixture::line);
    List<PathLeg> faces = Stream.concat(walls, banks).toList();
    for (Trajectory.Leg leg : result.path().legs()) {
      PathLeg way =
          new PathLeg(
              new Point(leg.from().x(), leg.from().y()), new Point(leg.to().x(), leg.to().y()), 0);
      assertThat(
              way.length() > 1e-6
                  && faces.stream().anyMatch(face -> !way.crossings(face, 1e-9).isEmpty()))
          .as("passes a wall along %s: %s", way, name)
          .isFalse();
    }
  }

  private List<Hole> soundHoles(int from, int to) throws IOException {
    List<Hole> holes = new ArrayList<>();
    for (int seed = from; seed < to; seed++) {
      read(ShapedHoleTexts.of(seed)).ifPresent(holes::add);
    }
    return holes;
  }

  private Optional<Hole> read(String text) throws IOException {
    Path file = folder.resolve("read.golf");
    Project project = Project.at(file);
    project.put(file, text, 1);
    Snapshot snapshot = project.snapshot(file);
    return Optional.of(snapshot.holes().get(0).hole())
        .filter(
            any ->
                snapshot.problems().stream()
                    .noneMatch(problem -> problem.severity() == Severity.ERROR));
  }
}

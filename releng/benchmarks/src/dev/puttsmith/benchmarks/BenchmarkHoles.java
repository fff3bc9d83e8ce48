package dev.puttsmith.benchmarks;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The holes that are measured. */
final class BenchmarkHoles {
  private static final int LANE = 4;

  private BenchmarkHoles() {}

  static List<Hole> arcade() throws IOException {
    return example("impossible");
  }

  static List<Hole> example(String name) throws IOException {
    Path course = Path.of(System.getenv("PUTTSMITH_HOME"), "examples", name, "course.golf");
    return Project.at(course).snapshot(course).courses().get(0).course().holes();
  }

  static Hole arcade(String name) throws IOException {
    return arcade().stream().filter(hole -> hole.name().equals(name)).findFirst().orElseThrow();
  }

  /** A lane three tiles wide that snakes over a square, with a bumper or sand here and there. */
  static Hole winding(int side) {
    Random random = new Random(1);
    char[][] tiles = new char[side][side];
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        boolean gap = row / LANE % 2 == 0 ? column >= side - LANE + 1 : column < LANE - 1;
        int chance = random.nextInt(60);
        char floor = chance < 2 ? "Oz".charAt(chance) : '.';
        tiles[row][column] = row % LANE == LANE - 1 && row < side - 1 && !gap ? '#' : floor;
      }
    }
    tiles[1][1] = 'H';
    tiles[side - 2][side / 2] = 'S';
    return Hole.of("Winding" + side, new TileMap(Stream.of(tiles).map(String::new).toList()));
  }

  /** Seven metres that drop by 0.35: an S-curve, a banked quarter turn, and a round green. */
  static Hole lane() {
    List<Section> sections =
        List.of(
            Section.of(SectionKind.STRAIGHT),
            Section.of(SectionKind.CURVE).with(Section.LENGTH, 2.5).with(Section.DROP, 0.15),
            Section.of(SectionKind.ARC)
                .with(Section.TURN, -90)
                .with(Section.CAMBER, 6)
                .with(Section.DROP, 0.15),
            Section.of(SectionKind.STRAIGHT).with(Section.DROP, 0.05),
            Section.of(SectionKind.GREEN));
    Lane lane = new Lane("", new Point(0, 0), Dials.NONE, sections);
    return Hole.of("Lane", new TileMap(List.of()))
        .withPhysics(PhysicsProfile.REAL)
        .withLand(new Land(List.of(lane), List.of(), List.of()));
  }

  /** Seeded shots of any angle, power and time; a run of them from one lie, as the solver plays. */
  static Shot[] shots(PhysicsScene scene, int count, int run) {
    Random random = new Random(2);
    Bounds bounds = scene.bounds();
    Shot[] shots = new Shot[count];
    Point lie = scene.layout().tee();
    for (int i = 0; i < count; i++) {
      shots[i] =
          new Shot(
              lie,
              360 * random.nextDouble(),
              scene.profile().speedAt(random.nextDouble()),
              10 * random.nextDouble());
      if (i % run == run - 1) {
        do {
          lie =
              new Point(
                  bounds.left() + bounds.width() * random.nextDouble(),
                  bounds.top() + bounds.height() * random.nextDouble());
        } while (!scene.isLie(lie));
      }
    }
    return shots;
  }
}

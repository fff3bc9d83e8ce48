package dev.puttsmith.benchmarks;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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

  /** One of the arcade's, or else the shaped one. */
  static Hole named(String name) throws IOException {
    return name.equals("Shaped") ? shaped() : arcade(name);
  }

  /** 49 by 25 tiles, with 24 curved banks, 12 round blocks, 6 ponds and 6 patches that push. */
  private static Hole shaped() {
    Random random = new Random(3);
    String row = ".".repeat(49) + " ";
    List<Device> devices = new ArrayList<>();
    for (int i = 0; i < 48; i++) {
      Point at = new Point(3 + 6 * (i % 8) + random.nextDouble(), 2 + 4 * (i / 8));
      double angle = 360 * random.nextDouble();
      ShapePath arc =
          new ShapePath(
              at.towards(angle, 0, -1.4),
              List.of(
                  new ShapePath.Step(
                      Optional.of(at.towards(angle, 1, 0)), at.towards(angle, 0, 1.4))));
      OwnTile belt =
          new OwnTile(
              "Belt",
              "Belt",
              OwnTile.NO_GLYPH,
              Tile.GREEN,
              OptionalInt.empty(),
              Dials.NONE.with(TileDials.PUSH, 1.5).with(TileDials.ANGLE, angle),
              Optional.empty());
      devices.add(
          switch ((i + 3 * (i / 8)) % 8) {
            case 0 -> Area.of(Tile.WATER, arc);
            case 2, 6 -> Area.circle(Tile.BLOCK, at, 0.7);
            case 4 -> Area.circle(Tile.GREEN, at, 1.6).madeOf(belt);
            default -> new Bank(arc, Dials.NONE, false);
          });
    }
    return Hole.of(
            "Shaped",
            TileMap.of("H" + row.substring(1) + row.repeat(23) + row.substring(2, 49) + ".S"))
        .withDevices(devices);
  }

  /** The same hole with no switch, and so with its doors gone. */
  static Hole opened(Hole hole) {
    return hole.withDevices(
        hole.devices().stream()
            .filter(device -> !(device instanceof Door || device instanceof Switch))
            .toList());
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

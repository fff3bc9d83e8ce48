package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;

/** Holes for tests, and ways to play them. */
final class TestHoles {
  private TestHoles() {}

  static Hole hole(String rows, Device... devices) {
    return Hole.of("Test", TileMap.of(rows)).withDevices(List.of(devices));
  }

  static OwnTile own(char glyph, Tile like, Dials dials) {
    return new OwnTile("Own", "Own", glyph, like, OptionalInt.empty(), dials, Optional.empty());
  }

  static Gate gate(double x, double y, double length, double amplitude, double speed) {
    return new Gate(new Point(x, y), length, amplitude, speed, 0, 0);
  }

  static ShotResult play(Hole hole, double angle, double speed) {
    PhysicsScene scene = hole.scene();
    return scene.play(new Shot(scene.layout().tee(), angle, speed, 0));
  }

  static List<ShotEvent.Kind> kinds(ShotResult result) {
    return result.events().stream().map(ShotEvent::kind).toList();
  }

  /** A map of these tiles, of any size up to a side, with a tee, a cup and perhaps portals. */
  static Hole random(Random random, String tiles, int side, boolean portals) {
    int width = 2 + random.nextInt(side - 1);
    int height = 3 + random.nextInt(side - 2);
    List<Character> glyphs = new ArrayList<>();
    for (char glyph : (portals ? "SHPpQq" : "SH").toCharArray()) {
      glyphs.add(glyph);
    }
    while (glyphs.size() < width * height) {
      glyphs.add(tiles.charAt(random.nextInt(tiles.length())));
    }
    Collections.shuffle(glyphs, random);
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < glyphs.size(); i++) {
      rows.append(glyphs.get(i)).append((i + 1) % width == 0 ? " " : "");
    }
    Hole hole = hole(rows.toString());
    return random.nextInt(4) == 0
        ? hole.withPhysics(PhysicsProfile.REAL).withTileMetres(0.4 + random.nextDouble())
        : hole;
  }

  static Hole withRandomGates(Random random, Hole hole) {
    List<Device> gates = new ArrayList<>();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      Point at = new Point(random.nextInt(hole.map().width()), random.nextInt(hole.map().height()));
      double angle = random.nextBoolean() ? 90 * random.nextInt(2) : random.nextInt(180);
      gates.add(
          new Gate(
              at,
              0.5 + random.nextDouble(),
              2.5 * random.nextDouble(),
              3 * random.nextDouble(),
              random.nextDouble(),
              angle));
    }
    return hole.withDevices(gates);
  }

  /** Follows one ball over many shots. A third are at multiples of 45°, which find the corners. */
  static List<Round.Turn> wander(Random random, PhysicsScene scene, int shots) {
    List<Round.Turn> turns = new ArrayList<>();
    Point lie = scene.layout().tee();
    while (turns.size() < shots) {
      double angle = random.nextInt(3) == 0 ? 45 * random.nextInt(8) : 360 * random.nextDouble();
      Shot shot =
          new Shot(
              lie, angle, scene.profile().speedAt(random.nextDouble()), 10 * random.nextDouble());
      ShotResult result = scene.play(shot);
      turns.add(new Round.Turn(shot, result));
      lie =
          result.outcome() == ShotOutcome.HOLED || random.nextInt(8) == 0
              ? scene.layout().tee()
              : result.lie();
    }
    return turns;
  }
}

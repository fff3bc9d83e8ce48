package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Lanes for tests, written much as in a file, and ways to play them. */
final class TestLanes {
  private TestLanes() {}

  /** From text such as {@code "width 1; straight length 2; green"}: its own dials come first. */
  static Lane lane(double x, double y, String text) {
    String[] parts = text.split(";");
    List<Section> sections = new ArrayList<>();
    for (int i = 1; i < parts.length; i++) {
      String[] words = parts[i].strip().split("\\s+", 2);
      SectionKind kind = SectionKind.valueOf(words[0].toUpperCase(Locale.ROOT));
      sections.add(new Section(kind, dials(words.length > 1 ? words[1] : "")));
    }
    return new Lane("", new Point(x, y), dials(parts[0]), sections);
  }

  static Dials dials(String text) {
    String[] words = text.strip().split("\\s+");
    Map<String, Double> stated = new TreeMap<>();
    for (int i = 1; i < words.length; i += 2) {
      stated.put(words[i - 1], Double.valueOf(words[i]));
    }
    return new Dials(stated);
  }

  static Gadget gadget(DeviceKind kind, double x, double y, String dials) {
    return kind.at(new Point(x, y), dials(dials), Optional.empty());
  }

  /** A hole of one lane of the usual width, which sets off up the map from the origin. */
  static Hole hole(String sections, Device... devices) {
    return hole(lane(0, 0, ";" + sections)).withDevices(List.of(devices));
  }

  static Hole hole(Lane... lanes) {
    return Hole.of("Test", new TileMap(List.of()))
        .withPhysics(PhysicsProfile.REAL)
        .withLand(new Land(List.of(lanes), List.of(), List.of()));
  }

  static ShotResult putt(PhysicsScene scene, double angle, double speed) {
    return scene.play(new Shot(scene.layout().tee(), angle, speed, 0));
  }

  static List<ShotEvent.Kind> kinds(ShotResult result) {
    return result.events().stream().map(ShotEvent::kind).toList();
  }

  /** A sound lane of some of these sections and a green. */
  static Hole random(Random random, SectionKind... kinds) {
    while (true) {
      List<Section> sections = new ArrayList<>(List.of(Section.of(SectionKind.STRAIGHT)));
      for (int left = 1 + random.nextInt(3); left > 0; left--) {
        sections.add(random(random, kinds[random.nextInt(kinds.length)]));
      }
      sections.add(random(random, SectionKind.GREEN));
      Dials dials =
          Dials.NONE
              .with(LaneDials.ANGLE, random.nextBoolean() ? 0 : 360 * random.nextDouble())
              .with(LaneDials.WIDTH, 0.9 + 0.5 * random.nextDouble())
              .with(LaneDials.RAIL, 5);
      Hole hole = hole(new Lane("", new Point(random.nextInt(3), 0), dials, sections));
      if (LaneFault.of(hole).isEmpty()) {
        return hole;
      }
    }
  }

  /** A slope that two bent lanes start from, at any angle and not quite at its level. */
  static Hole crossing(Random random) {
    while (true) {
      List<Lane> lanes =
          new ArrayList<>(List.of(lane(0, 0, "rail 5; straight length 4 drop 0.1; green")));
      for (int i = 0; i < 2; i++) {
        double y = -0.5 - 0.5 * random.nextInt(6);
        String text = "rail 5 width %s angle %s level %s; straight; arc radius 1 turn %s; straight";
        lanes.add(
            lane(
                0.3 * random.nextInt(3),
                y,
                text.formatted(
                    0.6 * (1 + random.nextInt(2)),
                    15 * random.nextInt(24),
                    0.025 * y + 0.01 * random.nextInt(2),
                    30 * random.nextInt(13) - 180)));
      }
      Hole hole = hole(lanes.toArray(new Lane[0]));
      if (LaneFault.of(hole).isEmpty()) {
        return hole;
      }
    }
  }

  /** Any tiles, some slopes and a bend, with the tee and the cup on level rows of their own. */
  static Hole hillyMap(Random random) {
    List<String> rows = new ArrayList<>(List.of("...H...."));
    while (rows.size() < 9) {
      String tiles = "............#z~^F_";
      rows.add(
          random
              .ints(8, 0, tiles.length())
              .mapToObj(i -> tiles.substring(i, i + 1))
              .collect(Collectors.joining()));
    }
    rows.add("S.......");
    List<Slope> slopes = new ArrayList<>();
    while (slopes.size() < 3) {
      String dials =
          "level %s rise %s angle %s"
              .formatted(
                  0.2 * random.nextInt(3) - 0.2, random.nextDouble() - 0.5, 45 * random.nextInt(8));
      slopes.add(
          new Slope(
              new Cell(random.nextInt(8), 1 + random.nextInt(8)),
              new Cell(random.nextInt(8), 1 + random.nextInt(8)),
              dials(dials)));
    }
    Lane lane = lane(4, 8.5, "; straight; arc rise 0.1 turn " + (30 * random.nextInt(7) - 90));
    return Hole.of("Test", new TileMap(rows)).withLand(new Land(List.of(lane), slopes, List.of()));
  }

  private static Section random(Random random, SectionKind kind) {
    Section section = Section.of(kind);
    for (Dial dial : kind.dials()) {
      double share = 2 * random.nextDouble() - 1;
      double value =
          switch (dial.keyword()) {
            case "rail" -> 5;
            case "drop" -> random.nextBoolean() ? 0 : 0.15 * share;
            case "camber" -> random.nextBoolean() ? 0 : 8 * share;
            case "turn", "shift", "pinch" -> dial.standard() * (share + Math.signum(share) / 2);
            default -> dial.standard() * (1.1 + 0.2 * share);
          };
      section = section.with(dial, Math.max(dial.least(), Math.min(dial.greatest(), value)));
    }
    return section;
  }
}

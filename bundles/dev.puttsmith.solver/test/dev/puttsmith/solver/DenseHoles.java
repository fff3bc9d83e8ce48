package dev.puttsmith.solver;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DesignProblem;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.LaneFault;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Seeded holes that are legal and crowded, though not all can be finished. Seeds take turns: a
 * level map, a map with slopes, a map with slopes and a lane, and lanes alone. Maps are up to 12 by
 * 16 tiles, and any hole may have any device.
 */
final class DenseHoles {
  private static final String OBSTACLES = "####~~~zzzOO^v<>F7JL_imb";

  private static final List<OwnTile> OWN_TILES =
      List.of(
          SolverTestHoles.own('i', Tile.GREEN, 0.4),
          SolverTestHoles.own('m', Tile.SAND, 2),
          SolverTestHoles.own('b', Tile.BLOCK, 1.4));

  private final Random random;

  private DenseHoles(long seed) {
    // The first numbers of generators with neighbouring seeds are alike.
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** The same hole for the same seed, which is in its name. */
  static Hole of(long seed) {
    DenseHoles holes = new DenseHoles(seed);
    while (true) {
      Hole bare = holes.bare(Math.floorMod(seed, 4)).withName("Dense" + seed);
      if (isLegal(bare)) {
        return new DenseDevices(holes.random, bare).placed();
      }
    }
  }

  /** Left and right exchanged; an aim becomes its negative. */
  static Hole mirrored(Hole hole) {
    return Orientation.MIRRORED.of(hole);
  }

  /** Where a place in a hole's scene is in that of its mirror image. */
  static Point mirrored(Hole hole, Point place) {
    return hole.toScene(Orientation.MIRRORED.of(hole.toTiles(place), hole.map()));
  }

  private static boolean isLegal(Hole hole) {
    if (LaneFault.of(hole).stream().anyMatch(DesignProblem::isError)) {
      return false;
    }
    PhysicsScene scene = hole.scene();
    return scene.isLie(scene.layout().tee()) && scene.hasRoomAt(scene.layout().cup());
  }

  private Hole bare(int family) {
    if (family == 3) {
      return Hole.of("", new TileMap(List.of()))
          .withPhysics(PhysicsProfile.REAL)
          .withLand(new Land(lanes(), List.of(), List.of()));
    }
    TileMap map = map();
    List<Slope> slopes =
        Stream.generate(() -> slope(map)).limit(family == 0 ? 0 : 1 + random.nextInt(3)).toList();
    List<Lane> lanes = family == 2 ? List.of(laneOn(map)) : List.of();
    Hole hole = Hole.of("", map).withLand(new Land(lanes, slopes, List.of()));
    return random.nextInt(5) == 0
        ? hole.withPhysics(PhysicsProfile.REAL).withTileMetres(between(0.4, 1))
        : hole;
  }

  private TileMap map() {
    int width = 4 + random.nextInt(9);
    int height = 6 + random.nextInt(11);
    double crowding = between(0.1, 0.4);
    String unique = List.of("SH", "SHPp", "SHPpQq").get(random.nextInt(3));
    List<String> glyphs = new ArrayList<>(List.of(unique.split("")));
    while (glyphs.size() < width * height) {
      int obstacle = random.nextInt(OBSTACLES.length());
      glyphs.add(
          random.nextDouble() < crowding ? OBSTACLES.substring(obstacle, obstacle + 1) : ".");
    }
    Collections.shuffle(glyphs, random);
    return TileMap.of(String.join("", glyphs).replaceAll(".{" + width + "}", "$0 "))
        .withOwnTiles(OWN_TILES);
  }

  private Slope slope(TileMap map) {
    Dials dials =
        Dials.NONE
            .with(SlopeDials.LEVEL, random.nextBoolean() ? 0 : between(-0.3, 0.3))
            .with(Section.RISE, between(-0.6, 0.6))
            .with(SlopeDials.ANGLE, 45 * random.nextInt(8));
    return new Slope(cellOf(map), cellOf(map), dials);
  }

  private Cell cellOf(TileMap map) {
    return new Cell(random.nextInt(map.width()), random.nextInt(map.height()));
  }

  private Lane laneOn(TileMap map) {
    Cell start = cellOf(map);
    Dials dials =
        Dials.NONE
            .with(LaneDials.ANGLE, 45 * random.nextInt(8))
            .with(LaneDials.WIDTH, between(1, 1.6))
            .with(LaneDials.RAIL, between(0.1, 0.4));
    return new Lane("", new Point(start.column(), start.row()), dials, sections(1));
  }

  /** One from tee to cup, and now and then a side route that sets off from it. */
  private List<Lane> lanes() {
    List<Section> sections = new ArrayList<>();
    sections.add(Section.of(SectionKind.STRAIGHT).with(Section.LENGTH, between(1.5, 2.5)));
    sections.addAll(sections(2));
    sections.add(section(SectionKind.GREEN).with(Section.GREEN_RADIUS, between(0.75, 1)));
    Dials dials =
        Dials.NONE
            .with(LaneDials.WIDTH, between(0.9, 1.4))
            .with(LaneDials.RAIL, random.nextInt(8) == 0 ? 0 : between(0.08, 0.3));
    Lane main = new Lane("", new Point(0, 0), dials, sections);
    if (random.nextInt(4) > 0) {
      return List.of(main);
    }
    Dials aside = Dials.NONE.with(LaneDials.ANGLE, 90 * side()).with(LaneDials.WIDTH, 0.8);
    List<Section> bend = List.of(Section.of(SectionKind.STRAIGHT), section(SectionKind.ARC));
    return List.of(main, new Lane("Aside", new Point(0, -0.9), aside, bend));
  }

  /** At least so many; a spiral is followed by a straight, which takes it under its own lane. */
  private List<Section> sections(int least) {
    List<Section> sections = new ArrayList<>();
    for (int left = least + random.nextInt(2); left > 0; left--) {
      SectionKind kind = SectionKind.values()[random.nextInt(SectionKind.values().length - 1)];
      if (kind == SectionKind.SPIRAL) {
        sections.add(
            section(kind)
                .with(Section.TURN, side() * 90 * (3 + random.nextInt(2)))
                .with(Section.DROP, between(0.3, 0.6)));
        sections.add(Section.of(SectionKind.STRAIGHT).with(Section.LENGTH, between(1.5, 3)));
      } else {
        sections.add(section(kind));
      }
    }
    return sections;
  }

  private Section section(SectionKind kind) {
    Section section = Section.of(kind);
    for (Dial dial : kind.dials()) {
      double value =
          switch (dial.keyword()) {
            case "drop" -> random.nextBoolean() ? 0 : between(-0.1, 0.2);
            case "camber" -> random.nextBoolean() ? 0 : between(-8, 8);
            case "turn" -> side() * between(20, 150);
            case "shift", "pinch" -> side() * dial.standard() * between(1, 1.3);
            case "length", "radius", "gap", "diameter" -> dial.standard() * between(1, 1.3);
            default -> dial.standard();
          };
      section = value == dial.standard() ? section : section.with(dial, value);
    }
    return section;
  }

  private int side() {
    return random.nextBoolean() ? 1 : -1;
  }

  /** In hundredths, as a designer would write it. */
  private double between(double least, double greatest) {
    return DenseDevices.between(random, least, greatest);
  }
}

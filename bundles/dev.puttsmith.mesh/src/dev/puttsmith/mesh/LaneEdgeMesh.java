package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneRim;
import dev.puttsmith.game.lanes.LaneSlab;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.themes.RailStyle;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The edges of lanes: rails with rounded tops, a border of stones outside them, and what holds the
 * lane up. A rail's face is where the ball meets it. Lengths are in tiles until they are drawn.
 */
record LaneEdgeMesh(HoleDimensions dimensions, StaticMeshLayers layers) {
  private static final double BORDER = LaneEdge.EDGING;
  private static final double STONE = 0.22;
  private static final double COURSE = 0.11;
  private static final int COURSES = 7;

  private static final double DECK = 0.05;

  /** How far walls reach into a hillside, below the lowest ground; twice as far by a hollow. */
  private static final double FOOTING = 0.3;

  private static final double PANE = 0.1;
  private static final Colour WEATHERED = Colour.of(0x8f846c);
  private static final Colour GLASS = Colour.of(0xd8f4ff);

  /**
   * Where a cross-section stands.
   *
   * @param outwards one unit behind the edge; longer at a corner
   * @param room how far behind the edge other ground begins
   */
  private record Joint(Vector3 foot, Vector3 outwards, double room) {
    Vector3 at(double behind, double height) {
      return foot.plus(outwards.times(Math.min(behind, room))).raised(height);
    }
  }

  void build() {
    MeshRandom random = new MeshRandom(5);
    for (List<LaneEdge> outline : dimensions.levels().fairway().outlines()) {
      for (int i = 0; i < outline.size(); i++) {
        LaneEdge edge = outline.get(i);
        LaneEdge before = outline.get((i + outline.size() - 1) % outline.size());
        LaneEdge after = outline.get((i + 1) % outline.size());
        if (edge.finish() != LaneFinish.NET) {
          build(edge, mitre(before, edge, edge), mitre(edge, after, edge), random);
        }
      }
    }
  }

  /** Cuts an edge into lengths of one stone each. */
  private void build(LaneEdge edge, Vector3 first, Vector3 last, MeshRandom random) {
    int stones = (int) (edge.face().length() / STONE) + 1;
    boolean uneven = dimensions.hole().theme().rails() == RailStyle.STONE;
    Joint from = joint(edge, 0, first);
    for (int stone = 1; stone <= stones; stone++) {
      Joint to =
          joint(
              edge,
              (stone + (uneven && stone < stones ? random.between(-0.3, 0.3) : 0)) / stones,
              stone == stones ? last : behind(edge));
      layers.matte().at(Pose.ORIGIN.scaled(dimensions.tile()));
      length(edge, from, to, stone == 1, stone == stones, random);
      from = to;
    }
  }

  private void length(
      LaneEdge edge, Joint from, Joint to, boolean starts, boolean ends, MeshRandom random) {
    if (edge.rim() == LaneRim.UNSEEN) {
      layers.veil().naming(SurfaceNames.GLASS, () -> pane(from, to));
    } else if (edge.rim() == LaneRim.RAIL && isStone(edge, from)) {
      layers.matte().naming(SurfaceNames.STONE, () -> stone(from, to, edge.rail(), random));
    } else if (edge.rim() == LaneRim.RAIL) {
      rail(from, to, edge.rail(), starts, ends);
    }
    layers
        .matte()
        .naming(
            isCarried(edge, from) ? SurfaceNames.TIMBER : SurfaceNames.STONE,
            () -> support(edge, from, to, random));
  }

  private boolean isStone(LaneEdge edge, Joint at) {
    return dimensions.hole().theme().rails() == RailStyle.STONE
        && !dimensions.hasMap()
        && !isCarried(edge, at);
  }

  /** Whether it rests on beams, and not on the ground. */
  private boolean isCarried(LaneEdge edge, Joint at) {
    return dimensions.levels().fairway().isOnBeams(edge) || spansLane(at);
  }

  /** Sawn flat where the ball meets it, and weathered round above and behind. */
  private void stone(Joint from, Joint to, double rail, MeshRandom random) {
    Colour colour = stoneOf(random).towards(WEATHERED, random.between(0.25, 0.9));
    double width = (LaneEdge.THICKNESS + BORDER) * random.between(0.75, 1.2);
    double height = rail * random.between(0.92, 1.15);
    Vector3 heart = from.at(width / 2, 0).towards(to.at(width / 2, 0), 0.5);
    Vector3 along = to.foot().minus(from.foot()).unit();
    List<Vector3> corners = new ArrayList<>();
    List<Vector3> normals = new ArrayList<>();
    List<Colour> tints = new ArrayList<>();
    for (double share :
        new double[] {0, random.between(0.06, 0.18), random.between(0.82, 0.94), 1}) {
      boolean joint = share == 0 || share == 1;
      double bulk = joint ? 0.62 : random.between(0.92, 1.06);
      double top = height * bulk;
      Joint at =
          new Joint(
              from.foot().towards(to.foot(), share),
              from.outwards().towards(to.outwards(), share),
              Math.min(from.room(), to.room()) * 1.15);
      for (Vector3 corner :
          section(
                  at,
                  0,
                  -0.01,
                  0,
                  0.75 * top,
                  0.2 * width,
                  top,
                  0.75 * width * bulk,
                  top * random.between(0.88, 1),
                  width * bulk,
                  0.6 * top,
                  width * bulk,
                  -DECK)
              .corners()) {
        Vector3 out = corner.minus(heart);
        corners.add(corner);
        normals.add(
            out.minus(along.times(out.dot(along)))
                .unit()
                .plus(along.times(joint ? 2 * share - 1 : 0))
                .unit());
        tints.add(colour.times(joint ? 0.5 : 1));
      }
    }
    int ring = corners.size() / 4;
    for (int i = ring; i < corners.size(); i++) {
      for (int[] three :
          i % ring == 0
              ? new int[0][]
              : new int[][] {{i - ring, i - ring - 1, i - 1}, {i - ring, i - 1, i}}) {
        layers
            .matte()
            .smoothTriangle(
                IntStream.of(three).mapToObj(corners::get).toArray(Vector3[]::new),
                IntStream.of(three).mapToObj(normals::get).toArray(Vector3[]::new),
                IntStream.of(three).mapToObj(tints::get).toArray(Colour[]::new));
      }
    }
  }

  private void rail(Joint from, Joint to, double height, boolean starts, boolean ends) {
    double width = LaneEdge.THICKNESS;
    double round = Math.min(width / 2, height / 2);
    double[] profile = {
      0,
      0,
      0,
      height - round,
      0.12 * width,
      height - 0.35 * round,
      0.35 * width,
      height,
      0.65 * width,
      height,
      0.88 * width,
      height - 0.35 * round,
      width,
      height - round,
      width,
      -DECK
    };
    Colour wood = dimensions.paints().wood();
    mould(wood, from, to, profile);
    if (starts) {
      layers.matte().face(wood, section(from, profile));
    }
    if (ends) {
      layers.matte().face(wood, section(to, profile).reversed());
    }
  }

  private void pane(Joint from, Joint to) {
    layers
        .veil()
        .at(Pose.ORIGIN.scaled(dimensions.tile()))
        .twoSidedFace(
            GLASS.withAlpha(0.22), from.at(0, 0), to.at(0, 0), to.at(0, PANE), from.at(0, PANE))
        .twoSidedFace(
            GLASS.withAlpha(0.7),
            from.at(0, PANE),
            to.at(0, PANE),
            to.at(0, 1.06 * PANE),
            from.at(0, 1.06 * PANE));
  }

  private void support(LaneEdge edge, Joint from, Joint to, MeshRandom random) {
    boolean railed = edge.rim() == LaneRim.RAIL;
    double behind = railed ? LaneEdge.THICKNESS : 0;
    if (isCarried(edge, from)) {
      mould(
          dimensions.paints().darkWood(),
          from,
          to,
          behind,
          railed ? -DECK : 0,
          behind,
          -1.6 * DECK);
      return;
    }
    double top = railed ? -DECK : 0;
    if (railed && !dimensions.hasMap()) {
      top = -0.03;
      if (!isStone(edge, from)) {
        border(from, to, Math.min(edge.rail(), 0.1) * random.between(0.3, 0.55), stoneOf(random));
      }
      behind += (isStone(edge, from) ? 0.6 : 1) * BORDER;
    }
    double depth = from.foot().y() - footingOf(edge);
    for (int course = 1; course <= COURSES && top > -depth; course++) {
      double bottom = course < COURSES ? Math.max(-depth, top - COURSE) : -depth;
      mould(stoneOf(random).times(0.88), from, to, behind, top, behind, bottom);
      top = bottom;
    }
  }

  private double footingOf(LaneEdge edge) {
    if (dimensions.hasMap()) {
      return dimensions.lawnLevel() / dimensions.tile() - DECK;
    }
    SectionKind kind =
        dimensions
            .levels()
            .fairway()
            .lanes()
            .get(edge.lane())
            .sections()
            .get(edge.section())
            .kind();
    boolean hollow = kind == SectionKind.BRIDGE || kind == SectionKind.JUMP;
    return dimensions.levels().lowest() / dimensions.tile() - (hollow ? 2 : 1) * FOOTING;
  }

  private void border(Joint from, Joint to, double height, Colour colour) {
    double inner = LaneEdge.THICKNESS;
    double outer = inner + BORDER;
    double[] profile = {
      inner, -0.03, inner, height, outer - 0.02, height, outer, height - 0.02, outer, -0.03
    };
    mould(colour, from, to, profile);
    layers
        .matte()
        .face(colour.times(0.8), section(from, profile))
        .face(colour.times(0.8), section(to, profile).reversed());
  }

  private static Colour stoneOf(MeshRandom random) {
    return FixedMeshColours.LIMESTONE
        .towards(FixedMeshColours.ROCK, random.between(0, 0.7))
        .times(random.between(0.92, 1.04));
  }

  /** A profile is pairs of a distance behind the edge and a height. */
  private void mould(Colour colour, Joint from, Joint to, double... profile) {
    MeshOutline first = section(from, profile);
    MeshOutline last = section(to, profile);
    for (int i = 1; i < first.size(); i++) {
      layers
          .matte()
          .face(colour, first.corner(i - 1), last.corner(i - 1), last.corner(i), first.corner(i));
    }
  }

  private static MeshOutline section(Joint joint, double... profile) {
    List<Vector3> corners = new ArrayList<>();
    for (int i = 0; i < profile.length; i += 2) {
      corners.add(joint.at(profile[i], profile[i + 1]));
    }
    return new MeshOutline(corners);
  }

  /** Between two routes there may be less room than rail and border would take. */
  private Joint joint(LaneEdge edge, double share, Vector3 outwards) {
    Vector3 foot =
        Vector3.of(edge.face().from(), edge.fromHeight())
            .towards(Vector3.of(edge.face().to(), edge.toHeight()), share);
    double room = LaneEdge.THICKNESS + BORDER;
    while (room > 0.01 && hasGround(foot.plus(outwards.times(room)), -COURSE, COURSE)) {
      room *= 0.7;
    }
    return new Joint(foot, outwards, room);
  }

  private boolean spansLane(Joint joint) {
    return hasGround(joint.foot(), Double.NEGATIVE_INFINITY, -COURSE);
  }

  /** Whether a lane passes a place, between these heights above it. */
  private boolean hasGround(Vector3 place, double least, double greatest) {
    Point point = place.onMap();
    for (LaneSlab slab : dimensions.levels().fairway().slabs()) {
      double height = slab.plane().heightAt(point) - place.y();
      if (height > least
          && height < greatest
          && slab.finish() != LaneFinish.NET
          && slab.contains(point)) {
        return true;
      }
    }
    return false;
  }

  /** Outwards at the joint of two edges, for one of them. A rail that ends is cut square. */
  private static Vector3 mitre(LaneEdge first, LaneEdge second, LaneEdge own) {
    double cosine = behind(first).dot(behind(second));
    boolean joined = first.face().to().equals(second.face().from()) && first.rim() == second.rim();
    return joined && cosine > -0.5
        ? behind(first).plus(behind(second)).times(1 / (1 + cosine))
        : behind(own);
  }

  private static Vector3 behind(LaneEdge edge) {
    return Vector3.of(edge.face().normal(), 0).times(-1);
  }
}

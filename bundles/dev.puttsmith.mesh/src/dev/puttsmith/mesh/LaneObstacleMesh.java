package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneRibbon;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.LoopTrack;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/**
 * The structures of lane sections other than their ground and edges, such as trusses, nets, loops
 * and tubes. Lengths are in tiles until they are drawn.
 */
record LaneObstacleMesh(HoleDimensions dimensions, StaticMeshLayers layers) {
  private static final int LOOP_STEPS = 40;
  private static final int TUBE_SIDES = 8;
  private static final int BAYS = 6;
  private static final double CORDS_APART = 0.05;
  private static final Colour IRON = Colour.of(0x24483c);
  private static final Colour BRASS = Colour.of(0xb8934a);
  private static final Colour GLASS = Colour.of(0xcdeeff).withAlpha(0.2);

  void build() {
    layers.matte().at(Pose.ORIGIN.scaled(dimensions.tile()));
    layers.glossy().at(Pose.ORIGIN.scaled(dimensions.tile()));
    layers.veil().at(Pose.ORIGIN.scaled(dimensions.tile()));
    for (LaidLane lane : dimensions.levels().fairway().lanes()) {
      for (LaidSection section : lane.sections()) {
        layers.veil().naming(SurfaceNames.GLASS, () -> section.hoop().ifPresent(this::loop));
        layers.matte().naming(SurfaceNames.TIMBER, () -> section.ribbons().forEach(this::carry));
      }
    }
  }

  private void carry(LaneRibbon ribbon) {
    switch (ribbon.finish()) {
      case DECK -> List.of(-1, 1).forEach(side -> truss(ribbon, side));
      case RAMP -> List.of(ribbon.first(), ribbon.last()).forEach(this::legs);
      case NET -> net(ribbon.first(), ribbon.last());
      default -> {}
    }
  }

  /** One side of a bridge: an arch below, and posts that carry the deck and a handrail. */
  private void truss(LaneRibbon deck, int side) {
    MeshBuilder meshBuilder = layers.matte();
    Colour dark = dimensions.paints().darkWood();
    double span = deck.last().along() - deck.first().along();
    List<Vector3> springs = new ArrayList<>();
    List<Vector3> heads = new ArrayList<>();
    for (int post = 0; post <= BAYS; post++) {
      double share = post / (double) BAYS;
      double bow = 4 * share * (1 - share);
      LaneStation station = deck.first().towards(deck.last(), share);
      Vector3 edge =
          Vector3.of(
              station.across(side * (1 + 2 * (LaneEdge.THICKNESS + 0.02) / station.width())));
      springs.add(edge.raised(-0.09 - 0.2 * span * (1 - bow)));
      heads.add(edge.raised(deck.rail() + 0.09 + 0.05 * span * bow));
      meshBuilder.beam(dark, springs.get(post), heads.get(post).raised(0.04), 0.04);
      if (post > 0) {
        meshBuilder
            .beam(dark, springs.get(post - 1), springs.get(post), 0.055)
            .beam(dimensions.paints().wood(), heads.get(post - 1), heads.get(post), 0.028);
      }
    }
  }

  private void legs(LaneStation end) {
    for (double side : new double[] {-0.8, 0.8}) {
      Vector3 top = Vector3.of(end.across(side)).raised(-0.02);
      layers.matte().beam(dimensions.paints().darkWood(), top.raised(-0.8), top, 0.04);
    }
  }

  private void net(LaneStation from, LaneStation to) {
    MeshBuilder meshBuilder = layers.matte();
    int along = cordsIn(to.along() - from.along());
    for (int cord = 0; cord <= along; cord++) {
      LaneStation line = from.towards(to, cord / (double) along);
      cord(line.across(-1), line.across(1), cord % along == 0);
    }
    int across = cordsIn(from.width());
    for (int cord = 0; cord <= across; cord++) {
      double share = 2.0 * cord / across - 1;
      cord(from.across(share), to.across(share), cord % across == 0);
    }
    for (Point3 corner : List.of(from.across(-1), from.across(1), to.across(-1), to.across(1))) {
      meshBuilder.beam(
          IRON, Vector3.of(corner).raised(-0.7), Vector3.of(corner).raised(0.06), 0.025);
    }
  }

  private static int cordsIn(double length) {
    return (int) Math.min(40, length / CORDS_APART + 1);
  }

  private void cord(Point3 from, Point3 to, boolean frame) {
    layers
        .matte()
        .beam(
            frame ? IRON : FixedMeshColours.CREAM,
            Vector3.of(from),
            Vector3.of(to),
            frame ? 0.02 : 0.006);
  }

  /** A glass tube in iron ribs, between two rails that show its shape from afar. */
  private void loop(LoopTrack loopTrack) {
    double gauge = 0.025 * loopTrack.diameter();
    MeshOutline before = tube(loopTrack, 0);
    for (int step = 1; step <= LOOP_STEPS; step++) {
      MeshOutline ring = tube(loopTrack, step / (double) LOOP_STEPS);
      layers.veil().loft(GLASS, before, ring).loft(GLASS, ring, before);
      for (int rail : new int[] {0, TUBE_SIDES}) {
        layers.glossy().beam(IRON, before.corner(rail), ring.corner(rail), gauge);
      }
      if (step % 4 == 0 && step < LOOP_STEPS) {
        for (int i = 0; i < ring.size(); i++) {
          layers.glossy().beam(BRASS, ring.corner(i), ring.corner(i + 1), gauge / 2);
        }
      }
      before = ring;
    }
    for (double share : new double[] {0.25, 0.75}) {
      Vector3 track = Vector3.of(loopTrack.trackAt(share));
      Vector3 aside =
          Vector3.of(loopTrack.entry().at(), 0)
              .minus(Vector3.of(loopTrack.exit().at(), 0))
              .unit()
              .times(share < 0.5 ? 1 : -1);
      Vector3 top = track.plus(aside.times(loopTrack.entry().width() / 2));
      layers
          .glossy()
          .beam(
              IRON,
              top.plus(aside.times(0.4 * loopTrack.diameter())).raised(-loopTrack.diameter()),
              top,
              1.4 * gauge);
    }
  }

  /** The cross-section a share of the way round: the flat track, and a vault over it. */
  private static MeshOutline tube(LoopTrack loopTrack, double share) {
    double heading = loopTrack.entry().heading();
    double half = loopTrack.entry().width() / 2;
    Vector3 inwards =
        Vector3.UP
            .times(Trig.cosDegrees(360 * share))
            .minus(MeshOutline.spoke(90 - heading).times(Trig.sinDegrees(360 * share)));
    Vector3 track = Vector3.of(loopTrack.trackAt(share));
    List<Vector3> corners = new ArrayList<>();
    for (int side = 0; side <= TUBE_SIDES; side++) {
      double degrees = 180.0 * side / TUBE_SIDES;
      corners.add(
          track
              .plus(MeshOutline.spoke(-heading).times(half * Trig.cosDegrees(degrees)))
              .plus(inwards.times(half * Trig.sinDegrees(degrees))));
    }
    return new MeshOutline(corners);
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.OptionalDouble;

/** Glowing pools, a colour for each pair. An end that only lets the ball out is an empty ring. */
record PortalMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int ROUND = TeeAndCupMesh.ROUND;

  /** The colour of the portal that a ball can enter at this place. */
  static Colour glowAt(Hole hole, Point centre) {
    for (Device device : hole.devices()) {
      if (device instanceof PortalPair pair
          && (hole.toScene(pair.at()).equals(centre) || hole.toScene(pair.to()).equals(centre))) {
        return FixedMeshColours.glowOf(pair, hole);
      }
    }
    return glowOf(new HoleDimensions(hole).tileUnder(centre));
  }

  void tile(Cell cell) {
    String name = "portal-" + cell.column() + "-" + cell.row();
    entrance(
        name,
        poseAt(dimensions.hole().centreOf(cell), 0, dimensions.get(PhysicsConstant.PORTAL_RADIUS)),
        glowOf(dimensions.tileAt(cell)));
  }

  void build(PortalPair pair, String name) {
    Point at = dimensions.hole().toScene(pair.at());
    double scale = dimensions.tile();
    double radius = pair.valueOn(dimensions.hole(), PortalPairDials.RADIUS) * scale;
    Point end = dimensions.hole().toScene(pair.to());
    OptionalDouble level = pair.dials().scaled(PortalPairDials.LEVEL, scale);
    Pose to =
        level.isPresent()
            ? Pose.on(end, pair.exit().orElse(0))
                .raised(level.getAsDouble() + dimensions.decalOffset())
                .scaled(radius)
            : poseAt(end, pair.exit().orElse(0), radius);
    Colour glow = FixedMeshColours.glowOf(pair, dimensions.hole());
    entrance(name, poseAt(at, 0, radius), glow);
    if (pair.oneWay()) {
      ring(to, glow)
          .loft(glow, MeshOutline.circle(ROUND, 0.82, 0), MeshOutline.circle(ROUND, 0.62, 0));
      pointers(poseAt(at, 0, radius), glow, 1.75, 180);
    } else {
      entrance(name + "-partner", to, glow);
    }
    if (pair.exit().isPresent()) {
      MeshBuilder veil = collector.layers().veil();
      MarkerShapes.arrow(veil.at(to.moved(0, 0, -2.05).scaled(1.12)), brightOf(glow));
      MarkerShapes.arrow(
          veil.at(to.moved(0, 0, -2.03).raised(dimensions.decalOffset()).scaled(0.85)), glow);
    } else if (pair.oneWay()) {
      pointers(to, glow, 1.2, 0);
    }
  }

  private static Colour glowOf(Tile portal) {
    boolean cyan = portal == Tile.CYAN_PORTAL || portal == Tile.CYAN_PARTNER;
    return cyan ? FixedMeshColours.CYAN : FixedMeshColours.PURPLE;
  }

  private static Colour brightOf(Colour glow) {
    return glow.towards(Colour.WHITE, 0.6);
  }

  /** Scaled to the portal's radius. */
  private Pose poseAt(Point centre, double bearing, double radius) {
    return dimensions
        .levels()
        .leaning(centre, bearing)
        .raised(dimensions.decalOffset())
        .scaled(radius);
  }

  private void entrance(String name, Pose pose, Colour glow) {
    MeshOutline rim = MeshOutline.circle(ROUND, 1, 0);
    MeshOutline top = MeshOutline.circle(ROUND, 1.1, 1.7);
    ring(pose, glow)
        .loft(
            glow,
            MeshOutline.circle(ROUND, 0.82, 0),
            glow.times(0.3),
            MeshOutline.circle(ROUND, 0, 0))
        .loft(glow.withAlpha(0), top, glow.withAlpha(0.55), rim)
        .loft(glow.withAlpha(0.3), rim, glow.withAlpha(0), top);
    PartMotion spin = new PartMotion.Spin(pose.raised(dimensions.decalOffset()), Vector3.UP, 2);
    collector.add(name, collector.shared(PortalMesh::swirl, "swirl"), spin);
  }

  private MeshBuilder ring(Pose pose, Colour glow) {
    return MarkerShapes.halo(collector.layers().veil().at(pose), glow.withAlpha(0.85), 1, 1.75)
        .lathe(brightOf(glow), ROUND, 1, 0, 0.82, 0);
  }

  /** Arrowheads all round: they point outwards, or turned by 180 degrees, inwards. */
  private void pointers(Pose portal, Colour glow, double distance, double turn) {
    for (int bearing = 45; bearing < 360; bearing += 90) {
      Pose pointer = portal.turned(Rotation.heading(bearing)).moved(0, 0, -distance);
      MarkerShapes.arrowhead(
          collector.layers().veil().at(pointer.turned(Rotation.heading(turn)).scaled(0.52)),
          brightOf(brightOf(glow)));
    }
  }

  /** It is white, so that portals of every colour share it. */
  private static Mesh swirl() {
    MeshBuilder swirl = new MeshBuilder(Material.VEIL);
    for (int step = 0; step < 18; step++) {
      double from = step % 6 / 6.0;
      double to = from + 1 / 6.0;
      Vector3 first = MeshOutline.spoke(step / 6 * 120 + 130 * from);
      Vector3 second = MeshOutline.spoke(step / 6 * 120 + 130 * to);
      swirl.gradientQuad(
          Colour.WHITE.withAlpha(0.8 * from),
          first.times(0.1 + 0.52 * from),
          first.times(0.14 + 0.66 * from),
          Colour.WHITE.withAlpha(0.8 * to),
          second.times(0.14 + 0.66 * to),
          second.times(0.1 + 0.52 * to));
    }
    return swirl.build();
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;

/** Glowing pools, a colour for each pair. An end that only lets the ball out is an empty ring. */
record Portals(Plot plot, Kit kit) {
  private static final int ROUND = Furniture.ROUND;

  /** The colour of the portal that a ball can enter at this place. */
  static Colour glowAt(Hole hole, Point centre) {
    for (Device device : hole.devices()) {
      if (device instanceof PortalPair pair
          && (hole.toScene(pair.at()).equals(centre) || hole.toScene(pair.to()).equals(centre))) {
        return Palette.glowOf(pair, hole);
      }
    }
    return glowOf(new Plot(hole).tileUnder(centre));
  }

  void tile(Cell cell) {
    String name = "portal-" + cell.column() + "-" + cell.row();
    entrance(name, poseAt(plot.hole().centreOf(cell), 0), glowOf(plot.tileAt(cell)));
  }

  void build(PortalPair pair, String name) {
    Point at = plot.hole().toScene(pair.at());
    Pose to = poseAt(plot.hole().toScene(pair.to()), pair.exit().orElse(0));
    Colour glow = Palette.glowOf(pair, plot.hole());
    entrance(name, poseAt(at, 0), glow);
    if (pair.oneWay()) {
      ring(to, glow).skin(glow, Outline.circle(ROUND, 0.82, 0), Outline.circle(ROUND, 0.62, 0));
      pointers(poseAt(at, 0), glow, 1.75, 180);
    } else {
      entrance(name + "-partner", to, glow);
    }
    if (pair.exit().isPresent()) {
      Clay veil = kit.layers().veil();
      Marks.arrow(veil.at(to.moved(0, 0, -2.05).scaled(1.12)), brightOf(glow));
      Marks.arrow(veil.at(to.moved(0, 0, -2.03).raised(plot.film()).scaled(0.85)), glow);
    } else if (pair.oneWay()) {
      pointers(to, glow, 1.2, 0);
    }
  }

  private static Colour glowOf(Tile portal) {
    boolean cyan = portal == Tile.CYAN_PORTAL || portal == Tile.CYAN_PARTNER;
    return cyan ? Palette.CYAN : Palette.PURPLE;
  }

  private static Colour brightOf(Colour glow) {
    return glow.towards(Colour.WHITE, 0.6);
  }

  /** Scaled to the portal's radius. */
  private Pose poseAt(Point centre, double bearing) {
    return plot.levels()
        .leaning(centre, bearing)
        .raised(plot.film())
        .scaled(plot.get(Constant.PORTAL_RADIUS));
  }

  private void entrance(String name, Pose pose, Colour glow) {
    Outline rim = Outline.circle(ROUND, 1, 0);
    Outline top = Outline.circle(ROUND, 1.1, 1.7);
    ring(pose, glow)
        .skin(glow, Outline.circle(ROUND, 0.82, 0), glow.times(0.3), Outline.circle(ROUND, 0, 0))
        .skin(glow.withAlpha(0), top, glow.withAlpha(0.55), rim)
        .skin(glow.withAlpha(0.3), rim, glow.withAlpha(0), top);
    Motion spin = new Motion.Spin(pose.raised(plot.film()), Vector.UP, 2);
    kit.add(name, kit.shared(Portals::swirl, "swirl"), spin);
  }

  private Clay ring(Pose pose, Colour glow) {
    return Marks.halo(kit.layers().veil().at(pose), glow.withAlpha(0.85), 1, 1.75)
        .turned(brightOf(glow), ROUND, 1, 0, 0.82, 0);
  }

  /** Arrowheads all round: they point outwards, or turned by 180 degrees, inwards. */
  private void pointers(Pose portal, Colour glow, double distance, double turn) {
    for (int bearing = 45; bearing < 360; bearing += 90) {
      Pose pointer = portal.turned(Rotation.heading(bearing)).moved(0, 0, -distance);
      Marks.arrowhead(
          kit.layers().veil().at(pointer.turned(Rotation.heading(turn)).scaled(0.52)),
          brightOf(brightOf(glow)));
    }
  }

  /** It is white, so that portals of every colour share it. */
  private static Mesh swirl() {
    Clay swirl = new Clay(Material.VEIL);
    for (int step = 0; step < 18; step++) {
      double from = step % 6 / 6.0;
      double to = from + 1 / 6.0;
      Vector first = Outline.spoke(step / 6 * 120 + 130 * from);
      Vector second = Outline.spoke(step / 6 * 120 + 130 * to);
      swirl.fade(
          Colour.WHITE.withAlpha(0.8 * from),
          first.times(0.1 + 0.52 * from),
          first.times(0.14 + 0.66 * from),
          Colour.WHITE.withAlpha(0.8 * to),
          second.times(0.14 + 0.66 * to),
          second.times(0.1 + 0.52 * to));
    }
    return swirl.mesh();
  }
}

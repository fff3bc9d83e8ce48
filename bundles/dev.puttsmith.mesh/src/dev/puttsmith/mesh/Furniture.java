package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Constant;

/** What stands on a tile of green: tee, cup and flag, bumpers and portals. */
final class Furniture {
  /** The sides of a circle that should look round. */
  static final int ROUND = 24;

  private final Plot plot;
  private final Layers layers;

  Furniture(Plot plot, Layers layers) {
    this.plot = plot;
    this.layers = layers;
  }

  /** The colour of the portal on a tile. */
  static Colour glowOf(Tile portal) {
    boolean cyan = portal == Tile.CYAN_PORTAL || portal == Tile.CYAN_PARTNER;
    return cyan ? Palette.CYAN : Palette.PURPLE;
  }

  static Clay bumper(Plot plot, Clay clay) {
    double r = plot.get(Constant.BUMPER_RADIUS);
    double h = plot.get(Constant.BUMPER_HEIGHT);
    return clay.turned(Palette.RED, 16, r, 0, r, 0.78 * h, 0.9 * r, 0.88 * h, 0.76 * r, 0.88 * h)
        .turned(Palette.CREAM, 16, 0.76 * r, 0.88 * h, 0.64 * r, h, 0, h);
  }

  void bumper(Cell cell) {
    double radius = plot.get(Constant.BUMPER_RADIUS);
    bumper(plot, layers.glossy().at(plot.centreOf(cell)));
    halo(cell, Palette.SHADE.withAlpha(0.3), radius, 1.5 * radius);
  }

  void tee(Cell cell) {
    double side = Math.min(0.8 * plot.tile(), 1.6 * plot.trim());
    Outline lining = Outline.rectangle(0.88 * side, 0.88 * side, plot.film());
    layers
        .matte()
        .at(plot.centreOf(cell))
        .skin(Palette.CREAM, Outline.rectangle(side, side, plot.film()), lining)
        .face(Palette.MAT, lining);
  }

  void cup(Cell cell) {
    double radius = plot.get(Constant.CUP_RADIUS);
    double floor = plot.cupFloor();
    layers
        .matte()
        .at(plot.centreOf(cell))
        .turned(
            Colour.WHITE,
            ROUND,
            1.18 * radius,
            plot.film(),
            radius,
            plot.film(),
            radius,
            0.15 * floor)
        .skin(
            Palette.SHADE.times(1.8),
            Outline.circle(ROUND, radius, 0.15 * floor),
            Palette.SHADE,
            Outline.circle(ROUND, radius, floor))
        .face(Palette.SHADE, Outline.circle(ROUND, radius, floor));
  }

  Part flag(String name, Cell cell) {
    double height = plot.flagHeight();
    double pole = Math.min(0.02 * height, 0.2 * plot.get(Constant.CUP_RADIUS));
    Clay clay = new Clay(Material.MATTE);
    clay.turned(Colour.WHITE, 6, pole, plot.cupFloor(), pole, height)
        .turned(Palette.GOLD, 6, 0, height - pole, 2.2 * pole, height + pole, 0, height + 3 * pole);
    pennant(clay.at(Pose.at(Vector.UP.times(0.97 * height)).scaled(0.46 * height)), Palette.RED);
    Pose rest = Pose.at(plot.centreOf(cell)).turned(Rotation.heading(8));
    return new Part(name, clay.mesh(), new Motion.Sway(rest, 0.22, 2.2));
  }

  /** A folded triangle of cloth, one unit long, that hangs from the origin. */
  static void pennant(Clay clay, Colour colour) {
    Vector foldTop = new Vector(0.45, -0.14, -0.1);
    Vector foldBottom = new Vector(0.45, -0.58, 0.02);
    clay.sheet(colour, Vector.ZERO, new Vector(0, -0.75, 0), foldBottom, foldTop)
        .sheet(colour.times(1.1), foldTop, foldBottom, new Vector(1, -0.38, 0.04));
  }

  /** Paints the disc and its glow, and gives the swirl that turns on it. */
  Part portal(String name, Cell cell) {
    Colour glow = glowOf(plot.tileAt(cell));
    Colour bright = glow.towards(Colour.WHITE, 0.6);
    double radius = plot.get(Constant.PORTAL_RADIUS);
    Outline rim = Outline.circle(ROUND, radius, plot.film());
    Outline pool = Outline.circle(ROUND, 0.82 * radius, plot.film());
    halo(cell, glow.withAlpha(0.85), radius, 1.75 * radius);
    layers
        .veil()
        .skin(bright, rim, pool)
        .skin(glow, pool, glow.times(0.3), Outline.circle(ROUND, 0, plot.film()));

    Clay swirl = new Clay(Material.VEIL);
    for (int step = 0; step < 18; step++) {
      double from = step % 6 / 6.0;
      double to = from + 1 / 6.0;
      Vector first = Outline.spoke(step / 6 * 120 + 130 * from).times(radius);
      Vector second = Outline.spoke(step / 6 * 120 + 130 * to).times(radius);
      swirl.fade(
          bright.withAlpha(from),
          first.times(0.1 + 0.52 * from),
          first.times(0.14 + 0.66 * from),
          bright.withAlpha(to),
          second.times(0.14 + 0.66 * to),
          second.times(0.1 + 0.52 * to));
    }
    Outline top = Outline.circle(ROUND, 1.1 * radius, 1.7 * radius);
    swirl
        .skin(glow.withAlpha(0), top, glow.withAlpha(0.55), rim)
        .skin(glow.withAlpha(0.3), rim, glow.withAlpha(0), top);
    Pose rest = Pose.at(plot.centreOf(cell)).raised(2 * plot.film());
    return new Part(name, swirl.mesh(), new Motion.Spin(rest, Vector.UP, 2));
  }

  private void halo(Cell cell, Colour colour, double inner, double outer) {
    layers
        .veil()
        .at(plot.centreOf(cell))
        .skin(
            colour.withAlpha(0),
            Outline.circle(ROUND, outer, plot.film()),
            colour,
            Outline.circle(ROUND, inner, plot.film()));
  }
}

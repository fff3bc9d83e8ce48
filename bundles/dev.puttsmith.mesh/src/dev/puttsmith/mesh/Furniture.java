package dev.puttsmith.mesh;

import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;

/** The tee, the cup and its flag. */
final class Furniture {
  /** The sides of a circle that should look round. */
  static final int ROUND = 24;

  private final Plot plot;
  private final Layers layers;

  Furniture(Plot plot, Layers layers) {
    this.plot = plot;
    this.layers = layers;
  }

  void tee(Pose place) {
    double side = Math.min((plot.hasMap() ? 0.8 : 0.3) * plot.tile(), 1.6 * plot.trim());
    Outline lining = Outline.rectangle(0.88 * side, 0.88 * side, plot.film());
    layers
        .matte()
        .at(place)
        .skin(Palette.CREAM, Outline.rectangle(side, side, plot.film()), lining)
        .face(plot.paints().mat(), lining);
  }

  void cup(Pose place) {
    double radius = plot.get(Constant.CUP_RADIUS);
    double floor = plot.cupFloor();
    layers
        .matte()
        .at(place)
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

  Part flag(String name, Point cup) {
    double height = plot.flagHeight();
    double pole = Math.min(0.02 * height, 0.2 * plot.get(Constant.CUP_RADIUS));
    Clay clay = new Clay(Material.MATTE);
    clay.turned(Colour.WHITE, 6, pole, plot.cupFloor(), pole, height)
        .turned(Palette.GOLD, 6, 0, height - pole, 2.2 * pole, height + pole, 0, height + 3 * pole);
    pennant(
        clay.at(Pose.at(Vector.UP.times(0.97 * height)).scaled(0.46 * height)),
        plot.paints().of(Paint.FLAG));
    Pose rest = plot.levels().standing(cup, 0).turned(Rotation.heading(8));
    return new Part(name, clay.mesh(), new Motion.Sway(rest, 0.22, 2.2));
  }

  /** A folded triangle of cloth, one unit long, that hangs from the origin. */
  static void pennant(Clay clay, Colour colour) {
    Vector foldTop = new Vector(0.45, -0.14, -0.1);
    Vector foldBottom = new Vector(0.45, -0.58, 0.02);
    clay.sheet(colour, Vector.ZERO, new Vector(0, -0.75, 0), foldBottom, foldTop)
        .sheet(colour.times(1.1), foldTop, foldBottom, new Vector(1, -0.38, 0.04));
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.Turbine;
import java.util.List;
import java.util.Optional;

/** Paddles in a basin of water, whose rim is open at each spout. */
record Wheels(Plot plot, Kit kit) {
  private static final int PADDLES = 6;
  private static final double INSIDE = 0.86;

  void build(Turbine wheel, Optional<Art> art, String name) {
    Pose pose = plot.levels().leaning(wheel.centre(), wheel.angle()).scaled(wheel.radius());
    double top = wheel.top() / wheel.radius();
    Layers layers = kit.layers();
    Colour water = plot.paints().of(Paint.WATER);
    layers
        .water()
        .at(pose.raised(2 * plot.film()))
        .skin(
            water.towards(Colour.WHITE, 0.25),
            Outline.circle(Furniture.ROUND, 0.98, 0),
            water.times(0.75),
            Outline.circle(Furniture.ROUND, 0, 0));
    Marks.halo(layers.veil().at(pose.raised(plot.film())), Palette.SHADE.withAlpha(0.3), 1, 1.16);
    double step = 360.0 / wheel.spouts();
    double mouth = Math.min(0.36 * step, 75 * plot.get(Constant.BALL_RADIUS) / wheel.radius() + 3);
    for (int spout = 0; spout < wheel.spouts(); spout++) {
      Pose facing = pose.turned(Rotation.heading(spout * step));
      rim(layers.matte().at(facing), mouth, step - mouth, 0.6 * top);
      double size = 1.2 * Trig.sinDegrees(Math.min(mouth, 16));
      Pose lip = facing.moved(0, 0, -0.94).raised(3 * plot.film()).scaled(size);
      Marks.arrowhead(layers.matte().at(lip), Palette.GOLD);
    }
    int hand = Integer.signum(wheel.carry());
    Pose place = Pose.ORIGIN.raised(4 * plot.film() / wheel.radius()).scaled(2 * INSIDE);
    kit.add(
        name + "-paddles",
        kit.shared(() -> paddles(hand).standingInFor(art, place, false), "paddles", hand, art),
        new Motion.Spin(pose, Vector.UP.times(-1), wheel::turnAt));
  }

  /** Stones from one bearing to another. */
  private static void rim(Clay clay, double from, double to, double height) {
    int stones = (int) ((to - from) / 20) + 1;
    for (int stone = 0; stone < stones; stone++) {
      Vector first = Outline.spoke(90 - from - (to - from) * stone / stones);
      Vector second = Outline.spoke(90 - from - (to - from) * (stone + 1) / stones);
      Outline foot = new Outline(List.of(first, first.times(INSIDE), second.times(INSIDE), second));
      clay.prism(
          Palette.STONE.times(stone % 2 == 0 ? 1.08 : 1), foot, height, Math.min(0.02, height / 3));
    }
  }

  /** Of radius 1. The chevrons on its hub point the way that it turns. */
  private Mesh paddles(int hand) {
    Paints paints = plot.paints();
    Clay clay = new Clay(Material.MATTE);
    clay.turned(paints.darkWood(), 12, 0.4, 0, 0.4, 0.3)
        .turned(Palette.RED, 12, 0.4, 0.3, 0.42, 0.33, 0.38, 0.38, 0, 0.38)
        .turned(Palette.GOLD, 8, 0.09, 0.38, 0.07, 0.46, 0, 0.48);
    for (int paddle = 0; paddle < PADDLES; paddle++) {
      Pose turned = Pose.ORIGIN.turned(Rotation.heading(360.0 * paddle / PADDLES));
      clay.at(turned.moved(0, 0, -0.6)).box(paints.wood(), 0.08, 0.46, 0.26, 0.02);
      if (hand != 0 && paddle % 2 == 0) {
        Pose mark = turned.moved(0, 0.39, -0.24).turned(Rotation.heading(90 * hand)).scaled(0.11);
        Marks.chevron(clay.at(mark), Colour.WHITE);
      }
    }
    return clay.mesh();
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/**
 * The windmill of a hole at true scale: a smock mill on a brick house, whose sails sweep past the
 * door just when the physics has it shut.
 */
record DutchMill(Plot plot, Kit kit, Mill mill) {
  /** The heights of the hub and of the stage round the tower, as shares of the whole. */
  private static final double HUB = 0.64;

  private static final double STAGE = 0.2;
  private static final int COURSES = 7;
  private static final int BOARDS = 9;
  private static final int SLATS = 9;
  private static final Colour BRICK = Colour.of(0xb0583c);
  private static final Colour THATCH = Colour.of(0x6b5a45);
  private static final Colour TRIM = Colour.of(0x2c6148);

  void build(Optional<Art> art, String name) {
    Point door = mill.centre().towards(mill.angle(), -mill.depth() / 2, 0);
    Pose foot =
        Pose.on(mill.centre(), mill.angle()).raised(plot.levels().under(door).heightAt(door));
    Clay clay = kit.layersUnder(art, foot.scaled(mill.width()), true).matte();
    house(clay, foot);
    stage(clay, foot.raised(STAGE * mill.top()));
    tower(clay, foot);
    double length = 0.98 * HUB * mill.top();
    Pose hub = foot.moved(0, HUB * mill.top(), mill.depth() / 2 + 0.035 * length).scaled(length);
    kit.add(
        name + "-blades", sails(length), new Motion.Spin(hub, Vector.NEAR.times(-1), mill::turnAt));
  }

  /** Its walls go on below the ground, which may slope. */
  private void house(Clay clay, Pose foot) {
    double height = STAGE * mill.top();
    double wing = (mill.width() - mill.opening()) / 2;
    double lintel =
        Math.min(0.8 * height, Math.max(0.55 * height, 3 * plot.get(Constant.BALL_RADIUS)));
    double through = mill.depth() + 2 * plot.film();
    Outline walls = Outline.rectangle(wing, mill.depth(), 0);
    for (int hand = -1; hand <= 1; hand += 2) {
      Pose middle = foot.moved(hand * (mill.opening() + wing) / 2, 0, 0);
      clay.at(middle).skin(Palette.ROCK, walls.raised(-height), walls);
      for (int course = 0; course < COURSES; course++) {
        clay.skin(
            BRICK.times(course % 2 == 0 ? 1 : 0.9),
            walls.raised(height * course / COURSES),
            walls.raised(height * (course + 1) / COURSES));
      }
      double pane = Math.min(0.3 * wing, 0.36 * height);
      clay.at(middle.raised(0.42 * height))
          .box(Palette.CREAM, pane, through, pane, 0)
          .box(TRIM, 2 * pane, through - plot.film(), pane, 0);
      clay.at(middle.raised(0.42 * height + 0.12 * pane))
          .box(Palette.NAVY, 0.76 * pane, through + plot.film(), 0.76 * pane, 0);
      clay.at(foot.moved(hand * 0.6 * mill.opening(), -height, 0))
          .box(Palette.CREAM, 0.19 * mill.opening(), through, height + lintel, 0);
    }
    clay.at(foot.raised(lintel))
        .box(BRICK, mill.opening(), mill.depth(), height - lintel, 0)
        .box(Palette.CREAM, 1.5 * mill.opening(), through, 0.1 * height, 0);
  }

  private void stage(Clay clay, Pose floor) {
    double thickness = 0.012 * mill.top();
    double height = 0.06 * mill.top();
    Outline edge = Outline.rectangle(mill.width() - thickness, mill.depth() - thickness, 0);
    clay.at(floor)
        .box(
            plot.paints().darkWood(),
            mill.width() + thickness,
            mill.depth() + thickness,
            thickness,
            0);
    for (int side = 0; side < edge.size(); side++) {
      Vector from = edge.corner(side);
      Vector to = edge.corner(side + 1);
      clay.beam(Palette.CREAM, from.raised(height), to.raised(height), 0.7 * thickness);
      int posts = (int) Math.min(16, to.minus(from).length() / (1.5 * height) + 1);
      for (int post = 0; post < posts; post++) {
        Vector place = from.towards(to, post / (double) posts);
        clay.beam(Palette.CREAM, place, place.raised(height), 0.6 * thickness);
      }
    }
  }

  private void tower(Clay clay, Pose foot) {
    double top = mill.top();
    double base = 0.52 * Math.min(mill.width(), mill.depth());
    double neck = 0.62 * base;
    double eaves = 0.8 * top;
    clay.at(foot.turned(Rotation.heading(22.5)));
    for (int board = 0; board < BOARDS; board++) {
      double from = board / (double) BOARDS;
      double to = (board + 1.0) / BOARDS;
      clay.turned(
          Palette.CREAM.times(board % 2 == 0 ? 1 : 0.95),
          8,
          1.03 * (neck + (base - neck) * (1 - from) * (1 - from)),
          STAGE * top + from * (eaves - STAGE * top),
          neck + (base - neck) * (1 - to) * (1 - to),
          STAGE * top + to * (eaves - STAGE * top));
    }
    clay.turned(
            TRIM, 8, neck, eaves - 0.02 * top, 1.25 * neck, eaves, 1.25 * neck, eaves + 0.015 * top)
        .turned(
            THATCH,
            8,
            1.25 * neck,
            eaves + 0.015 * top,
            1.1 * neck,
            0.88 * top,
            0.6 * neck,
            0.94 * top,
            0.08 * neck,
            0.965 * top)
        .turned(Palette.GOLD, 8, 0.05 * neck, 0.96 * top, 0.13 * neck, 0.98 * top, 0, top);
    for (int bearing = 0; bearing < 180; bearing += 90) {
      clay.at(foot.turned(Rotation.heading(bearing)).raised(0.42 * top))
          .box(TRIM, 0.3 * base, 1.58 * base, 0.07 * top, 0);
    }
    clay.at(foot)
        .beam(
            TRIM,
            new Vector(0, HUB * top, 0),
            new Vector(0, HUB * top, mill.depth() / 2),
            0.045 * top);
  }

  /** One unit long, with the first pointing down. Each is as wide as its time at the door needs. */
  private Mesh sails(double length) {
    double swept = Math.toRadians(mill.bladeSpan()) - mill.opening() / length;
    double half = Math.max(0.06, Math.min(0.22, swept / 2));
    Clay clay = new Clay(Material.MATTE);
    for (int blade = 0; blade < mill.blades(); blade++) {
      clay.at(
              Pose.ORIGIN.turned(
                  Rotation.about(Vector.NEAR, Math.PI + 2 * Math.PI * blade / mill.blades())))
          .beam(TRIM, Vector.ZERO, new Vector(0, 0.98, 0), 0.03)
          .sheet(
              blade % 2 == 0 ? Colour.WHITE : Palette.CREAM,
              new Vector(-half, 0.26, -0.008),
              new Vector(half, 0.26, -0.008),
              new Vector(half, 0.97, -0.008),
              new Vector(-half, 0.97, -0.008));
      for (int slat = 0; slat <= SLATS; slat++) {
        double out = 0.26 + 0.71 * slat / SLATS;
        clay.beam(BRICK, new Vector(-half, out, 0), new Vector(half, out, 0), 0.01);
      }
      for (double side : new double[] {-half, half}) {
        clay.beam(BRICK, new Vector(side, 0.26, 0), new Vector(side, 0.97, 0), 0.014);
      }
    }
    return clay.at(Pose.ORIGIN.turned(Rotation.about(Vector.RIGHT, Math.PI / 2)))
        .turned(Palette.RED, 8, 0, -0.03, 0.06, -0.03, 0.055, 0.03, 0, 0.06)
        .mesh();
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Mill;
import java.util.Optional;

/**
 * Windmills that stand on the course. The blades cannot be seen from every side, so the passage and
 * a lamp on the roof are green while it is open and red while it is shut.
 */
record Mills(Plot plot, Kit kit) {
  private static final double HUB = 0.6;
  private static final Colour OPEN = Colour.of(0xb6ff5c);
  private static final Colour SHUT = Colour.of(0xff3b3b);

  void build(Mill mill, Optional<Art> art, String name) {
    Pose foot = plot.levels().leaning(mill.centre(), mill.angle());
    Layers layers = kit.layersUnder(art, foot.scaled(mill.width()), true);
    wings(mill, foot, layers.matte());
    tower(mill, foot, layers.matte());
    lamp(mill, layers.glossy(), foot, OPEN, 1);
    carpet(mill, kit.layers().veil(), foot.raised(plot.film()), true);

    double length = 0.97 * HUB * mill.top();
    Pose hub = foot.moved(0, HUB * mill.top(), mill.depth() / 2 + 0.04 * length).scaled(length);
    kit.add(
        name + "-blades",
        kit.shared(() -> blades(mill), "blades", mill.blades(), mill.bladeSpan()),
        new Motion.Spin(hub, Vector.NEAR.times(-1), mill::turnAt));
    kit.add(
        name + "-shut",
        kit.shared(
            () -> warning(mill, art.isEmpty()),
            "shut",
            mill.opening(),
            mill.depth(),
            mill.top(),
            art.isEmpty()),
        new Motion.WhileShut(foot, mill));
  }

  private double eaves(Mill mill) {
    return Math.min(
        0.45 * mill.top(), Math.max(0.3 * mill.top(), 3 * plot.get(Constant.BALL_RADIUS)));
  }

  /** Low, so that they hide little of what is behind them. */
  private void wings(Mill mill, Pose foot, Clay clay) {
    double width = (mill.width() - mill.opening()) / 2;
    double eaves = eaves(mill);
    Outline walls = Outline.rectangle(width, mill.depth(), 0);
    Outline roof = Outline.rectangle(width, 1.1 * mill.depth(), eaves);
    for (int hand = -1; hand <= 1; hand += 2) {
      clay.at(foot.moved(hand * (mill.opening() + width) / 2, 0, 0))
          .skin(Palette.STONE, walls, walls.raised(0.25 * eaves))
          .skin(Palette.CREAM, walls.raised(0.25 * eaves), walls.raised(eaves))
          .skin(Palette.BLUE, roof, Outline.rectangle(0.75 * width, 0, 1.45 * eaves));
      double pane = Math.min(0.35 * width, 0.4 * eaves);
      clay.at(foot.moved(hand * (mill.opening() + width) / 2, 0.4 * eaves, 0))
          .box(Palette.NAVY, pane, mill.depth() + 2 * plot.film(), pane, 0);
    }
  }

  private void tower(Mill mill, Pose foot, Clay clay) {
    double top = mill.top();
    double width = Math.min(mill.width(), mill.opening() + 0.1 * top);
    double depth = mill.depth();
    double neck = Math.min(0.66 * width, 0.4 * top);
    Outline lintel = Outline.rectangle(width, depth, eaves(mill));
    Outline sill = lintel.raised(0.05 * top);
    Outline shoulder = Outline.rectangle(neck, 0.7 * depth, 0.72 * top);
    Outline roof = Outline.rectangle(1.3 * neck, 0.92 * depth, 0.72 * top);
    clay.at(foot)
        .skin(plot.paints().darkWood(), lintel, sill)
        .skin(Palette.CREAM, sill, shoulder)
        .skin(Palette.BLUE, roof, Outline.rectangle(0.1 * top, 0.1 * top, 0.9 * top));
    clay.at(foot.moved(0, (HUB - 0.02) * top, depth / 4))
        .box(plot.paints().darkWood(), 0.04 * top, depth / 2, 0.04 * top, 0);
  }

  private static void lamp(Mill mill, Clay clay, Pose foot, Colour colour, double size) {
    clay.at(foot.raised(0.94 * mill.top()).scaled(0.085 * mill.top() * size))
        .turned(colour, 10, 0.6, -0.8, 1, -0.25, 0.95, 0.35, 0.55, 0.85, 0, 1);
  }

  /** The floor of the passage and an apron at each end, with arrows or with crosses. */
  private void carpet(Mill mill, Clay clay, Pose foot, boolean open) {
    double apron = Math.min(0.75 * mill.opening(), plot.tile());
    Outline floor = Outline.rectangle(mill.opening(), mill.depth() + 2 * apron, 0);
    clay.at(foot).face(open ? OPEN.withAlpha(0.85) : SHUT, floor);
    for (int end = -1; end <= 1; end += 2) {
      Pose sign =
          foot.moved(0, plot.film(), end * (mill.depth() + 1.1 * apron) / 2).scaled(0.36 * apron);
      if (open) {
        Marks.arrow(clay.at(sign.turned(Rotation.heading(90 - 90 * end))), plot.paints().mat());
      } else {
        for (int stroke = -45; stroke <= 45; stroke += 90) {
          clay.at(sign.turned(Rotation.heading(stroke)))
              .face(Colour.WHITE, Outline.rectangle(0.5, 2.2, 0));
        }
      }
    }
  }

  private Mesh warning(Mill mill, boolean withLamp) {
    Clay clay = new Clay(Material.VEIL);
    carpet(mill, clay, Pose.ORIGIN.raised(3 * plot.film()), false);
    if (withLamp) {
      lamp(mill, clay, Pose.ORIGIN, SHUT, 1.12);
    }
    return clay.mesh();
  }

  /**
   * One unit long, with the first pointing down. Each spans the turn for which it shuts the way.
   */
  private Mesh blades(Mill mill) {
    Clay clay = new Clay(Material.MATTE);
    double span = mill.bladeSpan();
    int panels = 2 * (int) (span / 30 + 1);
    for (int blade = 0; blade < mill.blades(); blade++) {
      double middle = 180 + 360.0 * blade / mill.blades();
      clay.at(turned(middle)).box(plot.paints().darkWood(), 0.045, 0.05, 1, 0.01);
      for (int panel = 0; panel < panels; panel++) {
        Vector first = turned(middle + span * (panel / (double) panels - 0.5)).apply(Vector.UP);
        Vector second = turned(middle + span * ((panel + 1.0) / panels - 0.5)).apply(Vector.UP);
        for (int band = 0; band < 4; band++) {
          double inner = 0.24 + 0.19 * band;
          double outer = inner + 0.19;
          clay.at(Pose.ORIGIN)
              .sheet(
                  band % 2 == 0 ? Colour.WHITE : Palette.RED,
                  first.times(inner),
                  first.times(outer),
                  second.times(outer),
                  second.times(inner));
        }
      }
    }
    return clay.at(Pose.ORIGIN.turned(Rotation.about(Vector.RIGHT, Math.PI / 2)))
        .turned(Palette.GOLD, 8, 0, -0.04, 0.1, -0.04, 0.09, 0.05, 0, 0.1)
        .mesh();
  }

  private static Pose turned(double degrees) {
    return Pose.ORIGIN.turned(Rotation.about(Vector.NEAR, Math.toRadians(degrees)));
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.WindmillFixture;
import java.util.Optional;

/**
 * Windmills that stand on the course. The blades cannot be seen from every side, so the passage and
 * a lamp on the roof are green while it is open and red while it is shut.
 */
record WindmillMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final double HUB = 0.6;
  private static final Colour OPEN = Colour.of(0xb6ff5c);
  private static final Colour SHUT = Colour.of(0xff3b3b);

  void build(WindmillFixture windmillFixture, Optional<Art> art, String name) {
    Pose foot = dimensions.levels().leaning(windmillFixture.centre(), windmillFixture.angle());
    StaticMeshLayers layers =
        collector.layersUnder(art, foot.scaled(windmillFixture.width()), true);
    wings(windmillFixture, foot, layers.matte());
    tower(windmillFixture, foot, layers.matte());
    lamp(windmillFixture, layers.glossy(), foot, OPEN, 1);
    carpet(windmillFixture, collector.layers().veil(), foot.raised(dimensions.decalOffset()), true);

    double length = 0.97 * HUB * windmillFixture.top();
    Pose hub =
        foot.moved(0, HUB * windmillFixture.top(), windmillFixture.depth() / 2 + 0.04 * length)
            .scaled(length);
    collector.add(
        name + "-blades",
        collector.shared(
            () -> blades(windmillFixture),
            "blades",
            windmillFixture.blades(),
            windmillFixture.bladeSpan()),
        new PartMotion.Spin(hub, Vector3.NEAR.times(-1), windmillFixture::turnAt));
    collector.add(
        name + "-shut",
        collector.shared(
            () -> warning(windmillFixture, art.isEmpty()),
            "shut",
            windmillFixture.opening(),
            windmillFixture.depth(),
            windmillFixture.top(),
            art.isEmpty()),
        new PartMotion.WhileShut(foot, windmillFixture));
  }

  private double eaves(WindmillFixture windmillFixture) {
    return Math.min(
        0.45 * windmillFixture.top(),
        Math.max(0.3 * windmillFixture.top(), 3 * dimensions.get(PhysicsConstant.BALL_RADIUS)));
  }

  /** Low, so that they hide little of what is behind them. */
  private void wings(WindmillFixture windmillFixture, Pose foot, MeshBuilder meshBuilder) {
    double width = (windmillFixture.width() - windmillFixture.opening()) / 2;
    double eaves = eaves(windmillFixture);
    MeshOutline walls = MeshOutline.rectangle(width, windmillFixture.depth(), 0);
    MeshOutline roof = MeshOutline.rectangle(width, 1.1 * windmillFixture.depth(), eaves);
    for (int hand = -1; hand <= 1; hand += 2) {
      meshBuilder
          .at(foot.moved(hand * (windmillFixture.opening() + width) / 2, 0, 0))
          .loft(FixedMeshColours.STONE, walls, walls.raised(0.25 * eaves))
          .loft(FixedMeshColours.CREAM, walls.raised(0.25 * eaves), walls.raised(eaves))
          .loft(FixedMeshColours.BLUE, roof, MeshOutline.rectangle(0.75 * width, 0, 1.45 * eaves));
      double pane = Math.min(0.35 * width, 0.4 * eaves);
      meshBuilder
          .at(foot.moved(hand * (windmillFixture.opening() + width) / 2, 0.4 * eaves, 0))
          .box(
              FixedMeshColours.NAVY,
              pane,
              windmillFixture.depth() + 2 * dimensions.decalOffset(),
              pane,
              0);
    }
  }

  private void tower(WindmillFixture windmillFixture, Pose foot, MeshBuilder meshBuilder) {
    double top = windmillFixture.top();
    double width = Math.min(windmillFixture.width(), windmillFixture.opening() + 0.1 * top);
    double depth = windmillFixture.depth();
    double neck = Math.min(0.66 * width, 0.4 * top);
    MeshOutline lintel = MeshOutline.rectangle(width, depth, eaves(windmillFixture));
    MeshOutline sill = lintel.raised(0.05 * top);
    MeshOutline shoulder = MeshOutline.rectangle(neck, 0.7 * depth, 0.72 * top);
    MeshOutline roof = MeshOutline.rectangle(1.3 * neck, 0.92 * depth, 0.72 * top);
    meshBuilder
        .at(foot)
        .loft(dimensions.paints().darkWood(), lintel, sill)
        .loft(FixedMeshColours.CREAM, sill, shoulder)
        .loft(FixedMeshColours.BLUE, roof, MeshOutline.rectangle(0.1 * top, 0.1 * top, 0.9 * top));
    meshBuilder
        .at(foot.moved(0, (HUB - 0.02) * top, depth / 4))
        .box(dimensions.paints().darkWood(), 0.04 * top, depth / 2, 0.04 * top, 0);
  }

  private static void lamp(
      WindmillFixture windmillFixture,
      MeshBuilder meshBuilder,
      Pose foot,
      Colour colour,
      double size) {
    meshBuilder
        .at(foot.raised(0.94 * windmillFixture.top()).scaled(0.085 * windmillFixture.top() * size))
        .lathe(colour, 10, 0.6, -0.8, 1, -0.25, 0.95, 0.35, 0.55, 0.85, 0, 1);
  }

  /** The floor of the passage and an apron at each end, with arrows or with crosses. */
  private void carpet(
      WindmillFixture windmillFixture, MeshBuilder meshBuilder, Pose foot, boolean open) {
    double apron = Math.min(0.75 * windmillFixture.opening(), dimensions.tile());
    MeshOutline floor =
        MeshOutline.rectangle(windmillFixture.opening(), windmillFixture.depth() + 2 * apron, 0);
    meshBuilder.at(foot).face(open ? OPEN.withAlpha(0.85) : SHUT, floor);
    for (int end = -1; end <= 1; end += 2) {
      Pose sign =
          foot.moved(0, dimensions.decalOffset(), end * (windmillFixture.depth() + 1.1 * apron) / 2)
              .scaled(0.36 * apron);
      if (open) {
        MarkerShapes.arrow(
            meshBuilder.at(sign.turned(Rotation.heading(90 - 90 * end))),
            dimensions.paints().mat());
      } else {
        for (int stroke = -45; stroke <= 45; stroke += 90) {
          meshBuilder
              .at(sign.turned(Rotation.heading(stroke)))
              .face(Colour.WHITE, MeshOutline.rectangle(0.5, 2.2, 0));
        }
      }
    }
  }

  private Mesh warning(WindmillFixture windmillFixture, boolean withLamp) {
    MeshBuilder meshBuilder = new MeshBuilder(Material.VEIL);
    carpet(windmillFixture, meshBuilder, Pose.ORIGIN.raised(3 * dimensions.decalOffset()), false);
    if (withLamp) {
      lamp(windmillFixture, meshBuilder, Pose.ORIGIN, SHUT, 1.12);
    }
    return meshBuilder.build();
  }

  /**
   * One unit long, with the first pointing down. Each spans the turn for which it shuts the way.
   */
  private Mesh blades(WindmillFixture windmillFixture) {
    MeshBuilder meshBuilder = new MeshBuilder(Material.MATTE);
    double span = windmillFixture.bladeSpan();
    int panels = 2 * (int) (span / 30 + 1);
    for (int blade = 0; blade < windmillFixture.blades(); blade++) {
      double middle = 180 + 360.0 * blade / windmillFixture.blades();
      meshBuilder.at(turned(middle)).box(dimensions.paints().darkWood(), 0.045, 0.05, 1, 0.01);
      for (int panel = 0; panel < panels; panel++) {
        Vector3 first = turned(middle + span * (panel / (double) panels - 0.5)).apply(Vector3.UP);
        Vector3 second = turned(middle + span * ((panel + 1.0) / panels - 0.5)).apply(Vector3.UP);
        for (int band = 0; band < 4; band++) {
          double inner = 0.24 + 0.19 * band;
          double outer = inner + 0.19;
          meshBuilder
              .at(Pose.ORIGIN)
              .twoSidedFace(
                  band % 2 == 0 ? Colour.WHITE : FixedMeshColours.RED,
                  first.times(inner),
                  first.times(outer),
                  second.times(outer),
                  second.times(inner));
        }
      }
    }
    return meshBuilder
        .at(Pose.ORIGIN.turned(Rotation.about(Vector3.RIGHT, Math.PI / 2)))
        .lathe(FixedMeshColours.GOLD, 8, 0, -0.04, 0.1, -0.04, 0.09, 0.05, 0, 0.1)
        .build();
  }

  private static Pose turned(double degrees) {
    return Pose.ORIGIN.turned(Rotation.about(Vector3.NEAR, Math.toRadians(degrees)));
  }
}

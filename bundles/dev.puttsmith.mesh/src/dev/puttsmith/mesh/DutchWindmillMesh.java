package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WindmillFixture;
import java.util.Optional;

/**
 * The windmill of a hole at true scale: a smock mill on a brick house, whose sails sweep past the
 * door just when the physics has it shut.
 */
record DutchWindmillMesh(
    HoleDimensions dimensions, ModelPartCollector collector, WindmillFixture windmillFixture) {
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
    Point door =
        windmillFixture.centre().towards(windmillFixture.angle(), -windmillFixture.depth() / 2, 0);
    Pose foot =
        Pose.on(windmillFixture.centre(), windmillFixture.angle())
            .raised(dimensions.levels().under(door).heightAt(door));
    MeshBuilder meshBuilder =
        collector.layersUnder(art, foot.scaled(windmillFixture.width()), true).matte();
    meshBuilder.naming(SurfaceNames.STONE, () -> house(meshBuilder, foot));
    meshBuilder.naming(
        SurfaceNames.TIMBER,
        () -> {
          stage(meshBuilder, foot.raised(STAGE * windmillFixture.top()));
          tower(meshBuilder, foot);
        });
    double length = 0.98 * HUB * windmillFixture.top();
    Pose hub =
        foot.moved(0, HUB * windmillFixture.top(), windmillFixture.depth() / 2 + 0.035 * length)
            .scaled(length);
    collector.add(
        name + "-blades",
        sails(length),
        new PartMotion.Spin(hub, Vector3.NEAR.times(-1), windmillFixture::turnAt));
  }

  /** Its walls go on below the ground, which may slope. */
  private void house(MeshBuilder meshBuilder, Pose foot) {
    double height = STAGE * windmillFixture.top();
    double wing = (windmillFixture.width() - windmillFixture.opening()) / 2;
    double lintel =
        Math.min(
            0.8 * height, Math.max(0.55 * height, 3 * dimensions.get(PhysicsConstant.BALL_RADIUS)));
    double through = windmillFixture.depth() + 2 * dimensions.decalOffset();
    MeshOutline walls = MeshOutline.rectangle(wing, windmillFixture.depth(), 0);
    for (int hand = -1; hand <= 1; hand += 2) {
      Pose middle = foot.moved(hand * (windmillFixture.opening() + wing) / 2, 0, 0);
      meshBuilder.at(middle).loft(FixedMeshColours.ROCK, walls.raised(-height), walls);
      for (int course = 0; course < COURSES; course++) {
        meshBuilder.loft(
            BRICK.times(course % 2 == 0 ? 1 : 0.9),
            walls.raised(height * course / COURSES),
            walls.raised(height * (course + 1) / COURSES));
      }
      double pane = Math.min(0.3 * wing, 0.36 * height);
      meshBuilder
          .at(middle.raised(0.42 * height))
          .box(FixedMeshColours.CREAM, pane, through, pane, 0)
          .box(TRIM, 2 * pane, through - dimensions.decalOffset(), pane, 0);
      meshBuilder
          .at(middle.raised(0.42 * height + 0.12 * pane))
          .box(
              FixedMeshColours.NAVY,
              0.76 * pane,
              through + dimensions.decalOffset(),
              0.76 * pane,
              0);
      meshBuilder
          .at(foot.moved(hand * 0.6 * windmillFixture.opening(), -height, 0))
          .box(
              FixedMeshColours.CREAM,
              0.19 * windmillFixture.opening(),
              through,
              height + lintel,
              0);
    }
    meshBuilder
        .at(foot.raised(lintel))
        .box(BRICK, windmillFixture.opening(), windmillFixture.depth(), height - lintel, 0)
        .box(FixedMeshColours.CREAM, 1.5 * windmillFixture.opening(), through, 0.1 * height, 0);
  }

  private void stage(MeshBuilder meshBuilder, Pose floor) {
    double thickness = 0.012 * windmillFixture.top();
    double height = 0.06 * windmillFixture.top();
    MeshOutline edge =
        MeshOutline.rectangle(
            windmillFixture.width() - thickness, windmillFixture.depth() - thickness, 0);
    meshBuilder
        .at(floor)
        .box(
            dimensions.paints().darkWood(),
            windmillFixture.width() + thickness,
            windmillFixture.depth() + thickness,
            thickness,
            0);
    for (int side = 0; side < edge.size(); side++) {
      Vector3 from = edge.corner(side);
      Vector3 to = edge.corner(side + 1);
      meshBuilder.beam(
          FixedMeshColours.CREAM, from.raised(height), to.raised(height), 0.7 * thickness);
      int posts = (int) Math.min(16, to.minus(from).length() / (1.5 * height) + 1);
      for (int post = 0; post < posts; post++) {
        Vector3 place = from.towards(to, post / (double) posts);
        meshBuilder.beam(FixedMeshColours.CREAM, place, place.raised(height), 0.6 * thickness);
      }
    }
  }

  private void tower(MeshBuilder meshBuilder, Pose foot) {
    double top = windmillFixture.top();
    double base = 0.52 * Math.min(windmillFixture.width(), windmillFixture.depth());
    double neck = 0.62 * base;
    double eaves = 0.8 * top;
    meshBuilder.at(foot.turned(Rotation.heading(22.5)));
    for (int board = 0; board < BOARDS; board++) {
      double from = board / (double) BOARDS;
      double to = (board + 1.0) / BOARDS;
      meshBuilder.lathe(
          FixedMeshColours.CREAM.times(board % 2 == 0 ? 1 : 0.95),
          8,
          1.03 * (neck + (base - neck) * (1 - from) * (1 - from)),
          STAGE * top + from * (eaves - STAGE * top),
          neck + (base - neck) * (1 - to) * (1 - to),
          STAGE * top + to * (eaves - STAGE * top));
    }
    meshBuilder
        .lathe(
            TRIM, 8, neck, eaves - 0.02 * top, 1.25 * neck, eaves, 1.25 * neck, eaves + 0.015 * top)
        .lathe(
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
        .lathe(FixedMeshColours.GOLD, 8, 0.05 * neck, 0.96 * top, 0.13 * neck, 0.98 * top, 0, top);
    for (int bearing = 0; bearing < 180; bearing += 90) {
      meshBuilder
          .at(foot.turned(Rotation.heading(bearing)).raised(0.42 * top))
          .box(TRIM, 0.3 * base, 1.58 * base, 0.07 * top, 0);
    }
    meshBuilder
        .at(foot)
        .beam(
            TRIM,
            new Vector3(0, HUB * top, 0),
            new Vector3(0, HUB * top, windmillFixture.depth() / 2),
            0.045 * top);
  }

  /** One unit long, with the first pointing down. Each is as wide as its time at the door needs. */
  private Mesh sails(double length) {
    double swept = Math.toRadians(windmillFixture.bladeSpan()) - windmillFixture.opening() / length;
    double half = Math.max(0.06, Math.min(0.22, swept / 2));
    MeshBuilder meshBuilder = new MeshBuilder(Material.MATTE);
    for (int blade = 0; blade < windmillFixture.blades(); blade++) {
      meshBuilder
          .at(
              Pose.ORIGIN.turned(
                  Rotation.about(
                      Vector3.NEAR, Math.PI + 2 * Math.PI * blade / windmillFixture.blades())))
          .beam(TRIM, Vector3.ZERO, new Vector3(0, 0.98, 0), 0.03)
          .twoSidedFace(
              blade % 2 == 0 ? Colour.WHITE : FixedMeshColours.CREAM,
              new Vector3(-half, 0.26, -0.008),
              new Vector3(half, 0.26, -0.008),
              new Vector3(half, 0.97, -0.008),
              new Vector3(-half, 0.97, -0.008));
      for (int slat = 0; slat <= SLATS; slat++) {
        double out = 0.26 + 0.71 * slat / SLATS;
        meshBuilder.beam(BRICK, new Vector3(-half, out, 0), new Vector3(half, out, 0), 0.01);
      }
      for (double side : new double[] {-half, half}) {
        meshBuilder.beam(BRICK, new Vector3(side, 0.26, 0), new Vector3(side, 0.97, 0), 0.014);
      }
    }
    return meshBuilder
        .at(Pose.ORIGIN.turned(Rotation.about(Vector3.RIGHT, Math.PI / 2)))
        .lathe(FixedMeshColours.RED, 8, 0, -0.03, 0.06, -0.03, 0.055, 0.03, 0, 0.06)
        .build();
  }
}

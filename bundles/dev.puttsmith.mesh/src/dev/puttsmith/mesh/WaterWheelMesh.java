package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.WaterWheelFixture;
import java.util.List;
import java.util.Optional;

/** Paddles in a basin of water, whose rim is open at each spout. */
record WaterWheelMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int PADDLES = 6;
  private static final double INSIDE = 0.86;

  void build(WaterWheelFixture wheel, Optional<Art> art, String name) {
    Pose pose = dimensions.levels().leaning(wheel.centre(), wheel.angle()).scaled(wheel.radius());
    double top = wheel.top() / wheel.radius();
    StaticMeshLayers layers = collector.layers();
    Colour water = dimensions.paints().of(ThemeColour.WATER);
    layers
        .water()
        .at(pose.raised(2 * dimensions.decalOffset()))
        .loft(
            water.towards(Colour.WHITE, 0.25),
            MeshOutline.circle(TeeAndCupMesh.ROUND, 0.98, 0),
            water.times(0.75),
            MeshOutline.circle(TeeAndCupMesh.ROUND, 0, 0));
    MarkerShapes.halo(
        layers.veil().at(pose.raised(dimensions.decalOffset())),
        FixedMeshColours.SHADE.withAlpha(0.3),
        1,
        1.16);
    double step = 360.0 / wheel.spouts();
    double mouth =
        Math.min(
            0.36 * step, 75 * dimensions.get(PhysicsConstant.BALL_RADIUS) / wheel.radius() + 3);
    for (int spout = 0; spout < wheel.spouts(); spout++) {
      Pose facing = pose.turned(Rotation.heading(spout * step));
      rim(layers.matte().at(facing), mouth, step - mouth, 0.6 * top);
      double size = 1.2 * Trig.sinDegrees(Math.min(mouth, 16));
      Pose lip = facing.moved(0, 0, -0.94).raised(3 * dimensions.decalOffset()).scaled(size);
      MarkerShapes.arrowhead(layers.matte().at(lip), FixedMeshColours.GOLD);
    }
    int hand = Integer.signum(wheel.carry());
    Pose place =
        Pose.ORIGIN.raised(4 * dimensions.decalOffset() / wheel.radius()).scaled(2 * INSIDE);
    collector.add(
        name + "-paddles",
        collector.shared(() -> paddles(hand).replacedBy(art, place, false), "paddles", hand, art),
        new PartMotion.Spin(pose, Vector3.UP.times(-1), wheel::turnAt));
  }

  /** Stones from one bearing to another. */
  private static void rim(MeshBuilder meshBuilder, double from, double to, double height) {
    int stones = (int) ((to - from) / 20) + 1;
    for (int stone = 0; stone < stones; stone++) {
      Vector3 first = MeshOutline.spoke(90 - from - (to - from) * stone / stones);
      Vector3 second = MeshOutline.spoke(90 - from - (to - from) * (stone + 1) / stones);
      MeshOutline foot =
          new MeshOutline(List.of(first, first.times(INSIDE), second.times(INSIDE), second));
      meshBuilder.prism(
          FixedMeshColours.STONE.times(stone % 2 == 0 ? 1.08 : 1),
          foot,
          height,
          Math.min(0.02, height / 3));
    }
  }

  /** Of radius 1. The chevrons on its hub point the way that it turns. */
  private Mesh paddles(int hand) {
    ThemeMeshColours paints = dimensions.paints();
    MeshBuilder meshBuilder = new MeshBuilder(Material.MATTE);
    meshBuilder
        .lathe(paints.darkWood(), 12, 0.4, 0, 0.4, 0.3)
        .lathe(FixedMeshColours.RED, 12, 0.4, 0.3, 0.42, 0.33, 0.38, 0.38, 0, 0.38)
        .lathe(FixedMeshColours.GOLD, 8, 0.09, 0.38, 0.07, 0.46, 0, 0.48);
    for (int paddle = 0; paddle < PADDLES; paddle++) {
      Pose turned = Pose.ORIGIN.turned(Rotation.heading(360.0 * paddle / PADDLES));
      meshBuilder.at(turned.moved(0, 0, -0.6)).box(paints.wood(), 0.08, 0.46, 0.26, 0.02);
      if (hand != 0 && paddle % 2 == 0) {
        Pose mark = turned.moved(0, 0.39, -0.24).turned(Rotation.heading(90 * hand)).scaled(0.11);
        MarkerShapes.chevron(meshBuilder.at(mark), Colour.WHITE);
      }
    }
    return meshBuilder.build();
  }
}

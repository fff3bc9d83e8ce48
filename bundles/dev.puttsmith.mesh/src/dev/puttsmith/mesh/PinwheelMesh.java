package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.PinwheelFixture;
import java.util.List;
import java.util.Optional;

/** A pinwheel. The arms are what the ball meets; the toy on top of the post turns with them. */
record PinwheelMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int SIDES = 12;
  private static final List<Colour> VANES =
      List.of(
          FixedMeshColours.RED,
          FixedMeshColours.GOLD,
          FixedMeshColours.BLUE,
          FixedMeshColours.PINK);

  void build(PinwheelFixture pinwheel, Optional<Art> art, String name) {
    double r = pinwheel.post();
    double top = pinwheel.top();
    double height = top + 1.3 * pinwheel.reach();
    collector
        .layersStandingAt(dimensions.levels().standing(pinwheel.centre(), 0), pinwheel.reach(), art)
        .glossy()
        .at(dimensions.levels().leaning(pinwheel.centre(), 0))
        .lathe(
            FixedMeshColours.CREAM,
            SIDES,
            r,
            -r,
            r,
            1.1 * top,
            0.35 * r,
            1.1 * top + r,
            0.35 * r,
            height,
            0,
            height + r);
    collector.add(
        name + "-arms",
        collector.shared(
            () -> arms(pinwheel, height).hiddenBy(art),
            "arms",
            pinwheel.reach(),
            pinwheel.arms(),
            art),
        new PartMotion.Spin(
            dimensions.levels().leaning(pinwheel.centre(), 0),
            Vector3.UP,
            time -> -pinwheel.turnAt(time)));
  }

  private static Mesh arms(PinwheelFixture pinwheel, double height) {
    MeshBuilder meshBuilder = new MeshBuilder(Material.GLOSSY);
    for (int arm = 0; arm < pinwheel.arms(); arm++) {
      Pose pose = Pose.ORIGIN.turned(Rotation.heading(360.0 * arm / pinwheel.arms()));
      meshBuilder
          .at(pose.moved(0, 0, -pinwheel.reach() / 2))
          .box(
              VANES.get(arm % VANES.size()),
              pinwheel.thickness(),
              pinwheel.reach(),
              pinwheel.top(),
              pinwheel.thickness() / 4);
    }
    return toy(meshBuilder, Pose.ORIGIN.raised(height).scaled(0.7 * pinwheel.reach())).build();
  }

  /** Four folded vanes, one unit long. */
  private static MeshBuilder toy(MeshBuilder meshBuilder, Pose hub) {
    Vector3 fold = new Vector3(0, 0.3, 0.5);
    Vector3 tip = new Vector3(0, 0, 1);
    Vector3 wing = new Vector3(0.5, 0, 0.5);
    for (int vane = 0; vane < VANES.size(); vane++) {
      meshBuilder
          .at(hub.turned(Rotation.heading(90 * vane)))
          .twoSidedFace(VANES.get(vane), Vector3.ZERO, wing, fold)
          .twoSidedFace(VANES.get(vane).towards(Colour.WHITE, 0.3), fold, wing, tip);
    }
    return meshBuilder;
  }
}

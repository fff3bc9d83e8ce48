package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.BouncePadFixture;
import dev.puttsmith.physics.PhysicsConstant;
import java.util.Optional;

/** Discs with an arrow. Chevrons leave each the way that a ball does, into the air if it lifts. */
record BouncePadMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int CHEVRONS = 2;

  void build(BouncePadFixture pad, Optional<Art> art, String name) {
    Pose pose = dimensions.levels().leaning(pad.centre(), pad.angle()).scaled(pad.radius());
    Colour colour = pad.lift() > 0 ? FixedMeshColours.PINK : FixedMeshColours.GOLD;
    Colour rim = pad.lift() > 0 ? FixedMeshColours.PLUM : FixedMeshColours.ORANGE;
    double top =
        (dimensions.decalOffset() + 0.1 * dimensions.get(PhysicsConstant.BALL_RADIUS))
            / pad.radius();
    MeshBuilder disc =
        collector
            .layersUnder(art, pose.raised(2 * dimensions.decalOffset()).scaled(2), false)
            .glossy();
    disc.at(pose)
        .lathe(rim.times(0.8), TeeAndCupMesh.ROUND, 1, 0, 0.96, top)
        .lathe(rim, TeeAndCupMesh.ROUND, 0.96, top, 0.8, top)
        .lathe(colour, TeeAndCupMesh.ROUND, 0.8, top, 0, top);
    Pose face = pose.moved(0, top, -0.04).raised(dimensions.decalOffset());
    MarkerShapes.arrow(disc.at(face.scaled(0.62)), rim.times(0.6));
    MarkerShapes.halo(
        collector.layers().veil().at(pose.raised(dimensions.decalOffset())),
        colour.withAlpha(0.5),
        1,
        1.3);

    Pose start = face.carrying(Pose.ORIGIN.turned(tilt(pad))).moved(0, 0, -0.8).scaled(0.5);
    Vector3 way = start.rotation().apply(Vector3.NEAR).times(-2.2 * pad.radius());
    Mesh chevron =
        collector.shared(
            () -> MarkerShapes.chevron(new MeshBuilder(Material.VEIL), colour).build(),
            "chevron",
            colour);
    for (int i = 0; i < CHEVRONS; i++) {
      collector.add(
          name + "-chevron-" + i,
          chevron,
          new PartMotion.Drift(start, way, 1, (i + 0.5) / CHEVRONS));
    }
  }

  /** Never so steep that the chevrons are seen from below. */
  private static Rotation tilt(BouncePadFixture pad) {
    return Rotation.about(Vector3.RIGHT, Math.toRadians(Math.min(35, pad.lift())));
  }
}

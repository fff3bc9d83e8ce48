package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A beating heart over a ring, all in one mesh so that nothing is left when the pickup is taken.
 */
record PickupMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int SIDES = 24;

  void build(PickupFixture pickupFixture, Optional<Art> art, String name) {
    Pose rest =
        dimensions
            .levels()
            .leaning(pickupFixture.centre(), 0)
            .raised(2 * dimensions.decalOffset())
            .scaled(pickupFixture.radius());
    Mesh mesh =
        collector.shared(() -> heart().replacedBy(art, Pose.ORIGIN.scaled(2), true), "heart", art);
    collector.addPickup(name, mesh, new PartMotion.Beat(new PartMotion.Sway(rest, 0.45, 1.8)));
  }

  private static Mesh heart() {
    MeshBuilder meshBuilder =
        new MeshBuilder(Material.GLOSSY).lathe(FixedMeshColours.CREAM, SIDES, 1, 0, 0.84, 0);
    meshBuilder.at(Pose.at(new Vector3(0, 1.15, 0)).turned(Rotation.about(Vector3.RIGHT, 0.85)));
    Colour red = Colour.of(0xff4470);
    Colour pale = red.towards(Colour.WHITE, 0.3);
    return meshBuilder
        .loft(red.times(0.8), outline(0, -0.35), outline(1, -0.08))
        .loft(Colour.WHITE, outline(1, -0.08), outline(1, 0.04))
        .loft(Colour.WHITE, outline(1, 0.04), outline(0.87, 0.08))
        .loft(red, outline(0.87, 0.08), outline(0.62, 0.28))
        .loft(red, outline(0.62, 0.28), pale, outline(0, 0.38))
        .build();
  }

  /** The classic curve, lying flat with its point to the near side. */
  private static MeshOutline outline(double size, double height) {
    List<Vector3> corners = new ArrayList<>();
    for (int side = 0; side < SIDES; side++) {
      double t = -360.0 * side / SIDES;
      double sine = Trig.sinDegrees(t);
      double up =
          13 * Trig.cosDegrees(t)
              - 5 * Trig.cosDegrees(2 * t)
              - 2 * Trig.cosDegrees(3 * t)
              - Trig.cosDegrees(4 * t);
      corners.add(new Vector3(sine * sine * sine, 0, -(up + 1) / 16).times(size).raised(height));
    }
    return new MeshOutline(corners);
  }
}

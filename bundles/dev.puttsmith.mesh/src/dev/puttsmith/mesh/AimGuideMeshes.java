package dev.puttsmith.mesh;

import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trig;
import java.util.List;

/**
 * The markers that help a player aim. The caller gives their sizes, so that they stay visible
 * beside a small ball.
 */
final class AimGuideMeshes {

  private static final double DOT = 0.36;
  private static final double GAP = 1.9;
  private static final Mesh BEACON =
      ring(new MeshBuilder(Material.VEIL), FixedMeshColours.CREAM)
          .face(FixedMeshColours.RED, MeshOutline.circle(TeeAndCupMesh.ROUND, 0.8, 0))
          .build();
  private static final Mesh RING =
      ring(new MeshBuilder(Material.VEIL), Colour.WHITE.withAlpha(0.9)).build();

  private AimGuideMeshes() {}

  /** A red disc over a ball that is too small to be followed by eye. */
  static PosedMesh beacon(Vector3 ball, double size) {
    return new PosedMesh(BEACON, Pose.at(ball.raised(size / 3)).scaled(0.85 * size));
  }

  /** The ring that pulses round a ball that is ready to be played, clear of any paint. */
  static PosedMesh ring(PhysicsScene scene, Point lie, double size, double time) {
    Pose place = Pose.on(lie, 0).laidOn(GroundLevels.under(scene, lie)).raised(size / 3);
    return new PosedMesh(RING, place.scaled(size * (2 + 0.22 * Trig.sin(5 * time))));
  }

  /**
   * Evenly spaced dots along a share of a shot. A whole one ends in a ring whose colour tells the
   * outcome.
   */
  static PosedMesh ghost(ShotResult shot, double ballRadius, double size, double share) {
    MeshBuilder meshBuilder = new MeshBuilder(Material.VEIL);
    List<Vector3> dots = shot.path().dots(GAP * size).stream().map(Vector3::of).toList();
    double r = DOT * size;
    for (int i = 0; i < Math.min(1, share) * dots.size(); i++) {
      Colour colour = Colour.WHITE.withAlpha(1 - 0.35 * i / dots.size());
      meshBuilder
          .at(dots.get(i).raised(Math.max(ballRadius, r)))
          .lathe(colour, 7, 0.5 * r, -0.85 * r, r, 0, 0.7 * r, 0.7 * r, 0, r);
    }
    if (share < 1) {
      return new PosedMesh(meshBuilder.build(), Pose.ORIGIN);
    }
    Colour verdict =
        switch (shot.outcome()) {
          case HOLED -> FixedMeshColours.GOLD;
          case REST -> Colour.WHITE;
          case WATER, OUT -> FixedMeshColours.RED;
        };
    boolean holed = shot.outcome() == ShotOutcome.HOLED;
    Point3 last = shot.path().at(shot.seconds());
    Vector3 end = holed ? Vector3.of(shot.lie(), last.z()) : Vector3.of(last);
    ring(meshBuilder.at(Pose.at(end.raised(size / 6)).scaled(size * (holed ? 3.1 : 1.3))), verdict);
    return new PosedMesh(meshBuilder.build(), Pose.ORIGIN);
  }

  /** A flat ring of radius 1. */
  static MeshBuilder ring(MeshBuilder meshBuilder, Colour colour) {
    return meshBuilder.lathe(colour, TeeAndCupMesh.ROUND, 1, 0, 0.8, 0);
  }
}

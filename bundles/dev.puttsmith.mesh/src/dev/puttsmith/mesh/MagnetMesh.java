package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.MagnetFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.Optional;

/** A steel disc with a horseshoe on it, in rings that show how far it pulls. */
record MagnetMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int RINGS = 3;
  private static final int BEND_STEPS = 8;

  void build(MagnetFixture magnet, Optional<Art> art) {
    Pose ground = dimensions.levels().leaning(magnet.centre(), 0).raised(dimensions.decalOffset());
    Pose disc = ground.raised(dimensions.decalOffset()).scaled(magnet.radius());
    Colour colour = magnet.strength() < 0 ? FixedMeshColours.BLUE : FixedMeshColours.RED;
    MeshBuilder face = collector.layersUnder(art, disc.scaled(2), false).glossy();
    face.at(disc)
        .lathe(FixedMeshColours.ROCK.times(0.7), TeeAndCupMesh.ROUND, 1, 0, 0.88, 0)
        .lathe(FixedMeshColours.CREAM, TeeAndCupMesh.ROUND, 0.88, 0, 0, 0);
    horseshoe(face.at(disc.raised(dimensions.decalOffset())), colour);
    for (int ring = 1; ring <= RINGS; ring++) {
      double radius = magnet.radius() + (magnet.reach() - magnet.radius()) * ring / RINGS;
      ring(magnet, radius, colour.towards(Colour.WHITE, 0.6).withAlpha(0.75 - 0.15 * ring));
    }
  }

  /** Dashes, each on the ground that is under it; none where there is no ground. */
  private void ring(MagnetFixture magnet, double radius, Colour colour) {
    double dash = 0.4 * magnet.radius();
    int dashes = (int) Math.min(120, Math.ceil(Math.PI * radius / dash / 2));
    for (int i = 0; i < dashes; i++) {
      double bearing = 360.0 * i / dashes;
      Point place = magnet.centre().towards(bearing, radius, 0);
      if (dimensions.levels().hasGroundAt(place)) {
        collector
            .layers()
            .veil()
            .at(
                dimensions
                    .levels()
                    .leaning(place, bearing)
                    .raised(dimensions.decalOffset())
                    .scaled(dash))
            .face(colour, flat(-1, 0.25), flat(1, 0.25), flat(1, -0.25), flat(-1, -0.25));
      }
    }
  }

  private static void horseshoe(MeshBuilder face, Colour colour) {
    for (int step = 0; step < BEND_STEPS; step++) {
      face.face(
          colour, bend(step, 0.25), bend(step + 1, 0.25), bend(step + 1, 0.55), bend(step, 0.55));
    }
    for (double left : new double[] {-0.55, 0.25}) {
      double right = left + 0.3;
      face.face(colour, flat(left, 0), flat(right, 0), flat(right, -0.3), flat(left, -0.3));
      face.face(
          FixedMeshColours.ROCK,
          flat(left, -0.3),
          flat(right, -0.3),
          flat(right, -0.55),
          flat(left, -0.55));
    }
  }

  private static Vector3 bend(int step, double radius) {
    double degrees = 180.0 * step / BEND_STEPS;
    return flat(radius * Trig.cosDegrees(degrees), radius * Trig.sinDegrees(degrees));
  }

  private static Vector3 flat(double right, double near) {
    return new Vector3(right, 0, near);
  }
}

package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.BumperFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A stone: round where the ball meets it, and rough above. */
record StoneMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int SIDES = 12;
  private static final Colour MOSS = Colour.of(0x6f9247);

  void build(BumperFixture stone, Optional<Art> art) {
    double r = stone.radius();
    double h = stone.top();
    MeshRandom random =
        new MeshRandom((int) (1000 * (stone.centre().x() + 7 * stone.centre().y())));
    MeshOutline waist = MeshOutline.circle(SIDES, r, 0.3 * h);
    MeshOutline shoulder = rough(0.85 * r, 0.7 * h, random);
    MeshOutline crown = rough(0.48 * r, 0.94 * h, random);
    MeshBuilder builder =
        collector.layersStandingAt(dimensions.levels().standing(stone.centre(), 0), r, art).matte();
    builder.naming(
        SurfaceNames.STONE,
        () ->
            builder
                .loft(
                    FixedMeshColours.ROCK.times(0.8),
                    waist.raised(-0.6 * h),
                    FixedMeshColours.ROCK,
                    waist)
                .loft(FixedMeshColours.ROCK, waist, FixedMeshColours.ROCK.times(1.2), shoulder)
                .loft(
                    FixedMeshColours.ROCK.times(1.2),
                    shoulder,
                    FixedMeshColours.ROCK.towards(MOSS, 0.5),
                    crown)
                .loft(
                    FixedMeshColours.ROCK.towards(MOSS, 0.5),
                    crown,
                    MOSS,
                    MeshOutline.circle(SIDES, 0, h)));
  }

  private static MeshOutline rough(double radius, double height, MeshRandom random) {
    List<Vector3> corners = new ArrayList<>();
    for (Vector3 corner : MeshOutline.circle(SIDES, radius, 0).corners()) {
      corners.add(
          corner.times(random.between(0.85, 1.1)).raised(height * random.between(0.93, 1.05)));
    }
    return new MeshOutline(corners);
  }
}
